import { dayOfDate, makeIsoDate } from "../../../shared/core/calendar.ts";
import { DAY_MS } from "../../../shared/core/instant.ts";
import { sortBy } from "../../../shared/core/lists.ts";
import { addTally, partsOf, type Tally } from "../../../shared/telemetry/roll-up.ts";
import { NightsBy, type NightsRow } from "../../../shared/telemetry/schema/operator.ts";
import type { TelemetryFilter } from "../../../shared/telemetry/schema/queries.ts";
import { type Counters, RollUps } from "../roll-ups.ts";
import { counter, grouped, shareOf } from "../summaries/counters.ts";

/** Four of each day of the week. */
const EARLIER_DATES = 28;

/** The nights in order, then the sites, storms and tracks by name. */
export function nightsIn(counters: Counters): Omit<NightsRow, "earlier_share" | "earlier_n">[] {
  const rows = [...grouped(counters)]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([group, each]) => {
      const [by, id = ""] = group.split(" ");
      const [n, won] = [counter(each, "played"), counter(each, "won")];
      const stops = { stopped: counter(each, "stopped"), broke: counter(each, "broke") };
      return { by: NightsBy.parse(by), id, won, share: shareOf(won, n), ...stops, n };
    });
  return sortBy(rows, ({ by }) => NightsBy.options.indexOf(by));
}

/** A date's weeks start on three UTC days, so this reads a day more at each end. */
async function earlierNights(db: D1Database, filter: TelemetryFilter, date: string): Promise<Counters> {
  const first = dayOfDate(date) - EARLIER_DATES;
  const range = { from: (first - 1) * DAY_MS, to: (dayOfDate(date) + 1) * DAY_MS };
  const tally: Tally = {};
  for (const { segments, counters } of await new RollUps(db, { ...filter, ...range }).cells("nights")) {
    const played = partsOf(segments).date ?? "";
    if (played >= makeIsoDate(first) && played < date) addTally(tally, { nights: counters });
  }
  return tally.nights ?? {};
}

/** How one date's nights have gone, each beside its like on the dates before. */
export async function nightsOfDate(
  db: D1Database,
  filter: TelemetryFilter,
  date: string,
): Promise<NightsRow[]> {
  const [own, earlier] = await Promise.all([
    new RollUps(db, { ...filter, date }).total("nights"),
    earlierNights(db, filter, date),
  ]);
  return nightsIn(own).map((row) => {
    const before = (what: string): number => counter(earlier, `${row.by} ${row.id}`, what);
    return { ...row, earlier_share: shareOf(before("won"), before("played")), earlier_n: before("played") };
  });
}
