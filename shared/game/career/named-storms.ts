import { at, byId, sortBy } from "../../core/lists.ts";
import { stream } from "../../core/random.ts";
import { capitalised } from "../../core/words.ts";
import type { WeekState } from "../week/schema.ts";
import { advance, progressOf, report, type Seasonal, say, seasonOf } from "./progress.ts";
import type { CareerState } from "./schema.ts";
import type { Progress, SeasonView } from "./seasons-schema.ts";
import type { CareerStep } from "./step.ts";

// A season ends in a named storm. Winning that night beats it, and losing brings it back.

type Coming = Progress["storms"][number];

/** The storms to come, with this season's among them. Names are used in turn. */
export function withSeasonsStorm(
  content: Seasonal,
  { seed, weekNumber }: Pick<CareerState, "seed" | "weekNumber">,
  coming: readonly Coming[],
): Coming[] {
  const { weeks, namedTier } = content.career.seasons;
  const season = seasonOf(content, weekNumber);
  const named = content.rigging.deck.storms.filter(({ tier }) => tier === namedTier);
  const { id } = at(stream(seed, "named-storms").shuffled(named), (season - 1) % named.length);
  const others = coming.filter((storm) => storm.id !== id);
  return sortBy([...others, { id, season, week: season * weeks, tries: 0 }], ({ week }) => week);
}

export function viewStorms({ rigging }: Seasonal, career: CareerState): SeasonView["storms"] {
  return progressOf(career).storms.map(({ id, week, tries }) => {
    const { title, idea } = byId(rigging.deck.storms, id);
    return { id, name: title, blurb: idea, week, tries };
  });
}

/** A Friday has one storm, and a season's last is its own storm's. */
function weekOfReturn({ career }: Seasonal, banked: number, others: readonly Coming[]): number {
  let week = banked + career.seasons.returnsAfterWeeks;
  while (week % career.seasons.weeks === 0 || others.some((storm) => storm.week === week)) week++;
  return week;
}

/** How the week numbered `banked` left any named storm that was due in it. */
export function reckonStorm(
  content: Seasonal,
  step: CareerStep,
  week: WeekState,
  banked: number,
): CareerStep {
  const { storms, beaten, prizesDue, perkIds } = progressOf(step.state);
  const due = storms.find((storm) => storm.week <= banked);
  if (!due) return step;
  const { id } = due;
  const others = storms.filter((storm) => storm !== due);
  const back = weekOfReturn(content, banked, others);
  const postponed = (tries: number): CareerStep =>
    advance(step, { storms: sortBy([...others, { ...due, week: back, tries }], (storm) => storm.week) });
  const { night, storm: dealt, title, yard, client } = at(week.plan.jobs, week.plan.jobs.length - 1).posting;
  // A week that was dealt before the career had seasons did not hold it.
  if (dealt !== id) return postponed(due.tries);

  const result = week.nights.find((worked) => worked.night === night);
  const gaps = { storm: title, site: yard.name?.toLowerCase() ?? "", client: client ?? "", week: back };
  const told = (angle: string, text: string) => ({
    of: id,
    site: yard.site,
    title: capitalised(say(content, `storm-${angle}-headline`, gaps)),
    text: say(content, `storm-${text}`, gaps),
  });
  const event = {
    type: "named-storm" as const,
    stormId: id,
    beaten: result?.won ?? false,
    tries: due.tries + 1,
  };
  if (!result?.won) {
    const angle = result ? "lost" : "missed";
    return report(postponed(due.tries + 1), { kind: "storm-lost", ...told(angle, angle) }, event);
  }
  const prizesLeft = content.career.seasons.prizes.filter((prize) => !perkIds.includes(prize.id)).length;
  const hasPrize = prizesDue < prizesLeft;
  const fields = {
    storms: others,
    beaten: [...new Set([...beaten, id])],
    prizesDue: prizesDue + Number(hasPrize),
  };
  const news = told(due.tries > 0 ? "avenged" : "beaten", hasPrize ? "prize" : "no-prize");
  return report(advance(step, fields), { kind: "storm-beaten", ...news }, event);
}
