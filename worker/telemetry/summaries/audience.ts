import { makeIsoDate } from "../../../shared/core/calendar.ts";
import { range, sumBy } from "../../../shared/core/lists.ts";
import { rulesetNumbered } from "../../../shared/game/week/rulesets.ts";
import { WeekMode } from "../../../shared/game/week/schema.ts";
import { RETURN_DAYS } from "../../../shared/telemetry/history.ts";
import { partsOf } from "../../../shared/telemetry/roll-up.ts";
import type { SummaryRow } from "../../../shared/telemetry/schema/summaries.ts";
import type { RollUps } from "../roll-ups.ts";
import { binsOf, counter, quantile, ratio } from "./counters.ts";

export async function overview(rollUps: RollUps): Promise<SummaryRow<"overview">[]> {
  const [cells, people, minutes] = await Promise.all([
    rollUps.cells("weeks"),
    rollUps.total("players"),
    rollUps.total("minutes"),
  ]);
  const total = (key: string): number => sumBy(cells, ({ counters }) => counter(counters, key));
  const row = {
    n: total("started"),
    by_bots: sumBy(cells, ({ bot, counters }) => bot * counter(counters, "started")),
    finished: total("finished"),
    broke: total("broke"),
    nights_played: total("nights"),
    nights_won: total("won"),
    takings: total("takings"),
    new_players: counter(people, "new"),
    scored: total("scored"),
    total_score: total("score"),
    mean_score: total("scored") > 0 ? ratio(total("score"), total("scored")) : null,
    median_minutes: quantile(binsOf(minutes), 0.5),
  };
  return [row];
}

export async function segments(rollUps: RollUps): Promise<SummaryRow<"segments">[]> {
  const rows = new Map<string, SummaryRow<"segments">>();
  for (const { day, bot, segments, counters } of await rollUps.cells("weeks")) {
    const { mode, rules } = partsOf(segments);
    const earlier = rows.get(`${mode} ${rules} ${bot}`);
    rows.set(`${mode} ${rules} ${bot}`, {
      mode: WeekMode.parse(mode),
      rules_version: rules,
      ruleset: rulesetNumbered(rules) ?? null,
      bot: bot === 1,
      first_day: earlier?.first_day ?? makeIsoDate(day),
      last_day: makeIsoDate(day),
      n: (earlier?.n ?? 0) + counter(counters, "started"),
    });
  }
  return [...rows.values()];
}

/** A quiet day between two others gets a row of zeros, so that a line through them does not hide it. */
export async function players(rollUps: RollUps): Promise<SummaryRow<"players">[]> {
  const [people, weeks] = await Promise.all([rollUps.byDay("players"), rollUps.byDay("weeks")]);
  if (weeks.size === 0) return [];
  const first = Math.min(...weeks.keys());
  return range(Math.max(...weeks.keys()) - first + 1).map((index) => ({
    day: makeIsoDate(first + index),
    players: counter(people.get(first + index), "active"),
    new_players: counter(people.get(first + index), "new"),
    finished: counter(weeks.get(first + index), "finished"),
    n: counter(weeks.get(first + index), "started"),
  }));
}

/** A day of return that has not yet come has no row: nobody could have been back, which is not a rate of zero. */
export async function returns(rollUps: RollUps, today: number): Promise<SummaryRow<"returns">[]> {
  const cohorts = [...(await rollUps.byDay("players"))].filter(([, people]) => counter(people, "new") > 0);
  return cohorts.flatMap(([day, people]) =>
    RETURN_DAYS.filter((after) => day + after <= today).map((after) => ({
      day: makeIsoDate(day),
      after_days: after,
      returned: counter(people, "back", after),
      share: ratio(counter(people, "back", after), counter(people, "new")),
      complete: day + after < today,
      n: counter(people, "new"),
    })),
  );
}
