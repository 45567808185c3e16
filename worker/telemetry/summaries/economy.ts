import { milestones } from "../../../content/milestones/index.ts";
import { makeIsoDate } from "../../../shared/core/calendar.ts";
import { sortBy, sumBy } from "../../../shared/core/lists.ts";
import type { SummaryRow } from "../../../shared/telemetry/schema/summaries.ts";
import type { RollUps } from "../roll-ups.ts";
import { binsOf, counter, grouped, quantile, ratio, sizeOf } from "./counters.ts";

const ACCOUNTS = ["wallet", "savings"] as const;

export async function tickets(rollUps: RollUps): Promise<SummaryRow<"tickets">[]> {
  return [...(await rollUps.byDay("tickets"))].map(([day, counters]) => ({
    day: makeIsoDate(day),
    bought: counter(counters, "bought"),
    left: counter(counters, "left"),
    saved: counter(counters, "saved"),
    n: counter(counters, "sales"),
  }));
}

/** For each account, from the largest source down to the largest sink. */
export async function money(rollUps: RollUps): Promise<SummaryRow<"money">[]> {
  const counters = await rollUps.total("money");
  return ACCOUNTS.flatMap((account) => {
    const n = counter(counters, account);
    const kinds = sortBy(Object.entries(grouped(counters).get(account) ?? {}), ([, dollars]) => -dollars);
    return kinds.map(([kind, dollars]) => ({ account, kind, dollars, per_week: ratio(dollars, n), n }));
  });
}

export async function milestonePace(rollUps: RollUps): Promise<SummaryRow<"milestones">[]> {
  const weeksById = grouped(await rollUps.total("milestones"));
  return milestones.map(({ id, name, targetWeek }) => {
    const weeks = binsOf(weeksById.get(id));
    return {
      milestone: id,
      name,
      target_week: targetWeek,
      p25_week: quantile(weeks, 0.25),
      median_week: quantile(weeks, 0.5),
      p75_week: quantile(weeks, 0.75),
      n: sizeOf(weeks),
    };
  });
}

export async function ships(rollUps: RollUps): Promise<SummaryRow<"ships">[]> {
  const rows = [...grouped(await rollUps.total("ships"))].map(([week, counters]) => {
    const fleets = binsOf(counters);
    const owned = sumBy(fleets, ({ value, count }) => value * count);
    const n = sizeOf(fleets);
    return { week: Number(week), mean_ships: ratio(owned, n), most_ships: fleets.at(-1)?.value ?? 0, n };
  });
  return sortBy(rows, ({ week }) => week);
}
