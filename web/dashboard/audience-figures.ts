import { sumBy } from "../../shared/core/lists.ts";
import { counted } from "../../shared/core/words.ts";
import { RETURN_DAYS } from "../../shared/telemetry/history.ts";
import type { SummaryRow } from "../../shared/telemetry/schema/summaries.ts";
import { dayAndMonth } from "../base/ui/dates.ts";
import type { Drawing, Series } from "./figure.ts";
import type { Summaries } from "./report.ts";

export function playersFigure({ players }: Summaries): Drawing {
  return {
    heading: "Day",
    categories: players.map(({ day, n }) => ({ name: dayAndMonth(day), n })),
    series: [
      { name: "Returning", paint: "blue", values: players.map((row) => row.players - row.new_players) },
      { name: "New", paint: "orange", values: players.map((row) => row.new_players) },
    ],
    unit: "count",
    stacked: true,
    sample: counted(
      sumBy(players, ({ n }) => n),
      "week",
    ),
  };
}

function pooledShare(cohorts: SummaryRow<"returns">[]): number | null {
  return cohorts.length === 0
    ? null
    : sumBy(cohorts, ({ returned }) => returned) / sumBy(cohorts, ({ n }) => n);
}

/** A day still in progress would drag the rate down, so it is shown only until there is a whole one. */
export function returnsFigure({ returns, overview }: Summaries): Drawing {
  const newcomers = sumBy(overview, ({ new_players }) => new_players);
  if (newcomers === 0)
    return { empty: "Nobody had their first day in this selection, so there is no one to follow." };
  if (returns.length === 0) {
    return {
      empty: `Too soon to say: ${counted(newcomers, "newcomer")} started today, and day 1 is tomorrow.`,
    };
  }
  const pools = RETURN_DAYS.map((after) => {
    const begun = returns.filter(({ after_days }) => after_days === after);
    const whole = begun.filter(({ complete }) => complete);
    const note = begun.length === 0 ? ", too soon" : ", so far";
    return whole.length > 0
      ? { name: `Day ${after}`, cohorts: whole }
      : { name: `Day ${after}${note}`, cohorts: begun };
  });
  const cameBack: Series = {
    name: "Came back",
    paint: "green",
    values: pools.map(({ cohorts }) => pooledShare(cohorts)),
  };
  return {
    heading: "After",
    categories: pools.map(({ name, cohorts }) => ({ name, n: sumBy(cohorts, ({ n }) => n) })),
    series: [cameBack],
    unit: "share",
    horizontal: true,
    labelsSamples: true,
    sample: counted(newcomers, "newcomer"),
  };
}
