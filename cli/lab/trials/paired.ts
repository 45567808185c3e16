import { isDeepStrictEqual } from "node:util";
import type { ProfileId } from "../../../shared/bots/week.ts";
import { at, range } from "../../../shared/core/lists.ts";
import type { Loadout } from "../../../shared/core/loadout.ts";
import { retainersFor } from "../../../shared/game/career/plan.ts";
import { weekContent } from "../../../shared/game/content.ts";
import { type Lab, LabProblem, type Seeds, seedNumbers } from "../lab.ts";
import { type Change, pairedChange } from "../statistics.ts";
import type { TrialWeek, WeekOutcome } from "./jobs.ts";
import type { Save } from "./saves.ts";

/** Every shard plays the base arm again, so this trades that cost against an even load on the threads. */
const ARMS_A_SHARD = 20;

/** One arm's outcome on each seed. */
export type Outcomes = WeekOutcome[];

export interface Comparison {
  takings: Change;
  nightsWon: Change;
  worth: Change;
}

/** The save's week on each seed, planned once for all arms. The seeds take the retainers, and the regulars' towns, in turn. */
export async function trialWeeks({ content, run }: Lab, save: Save, seeds: Seeds): Promise<TrialWeek[]> {
  const { homeTownId } = content.sale;
  const retainers = retainersFor(content, { seed: "", weekNumber: save.week, townId: homeTownId });
  const townIds = content.career.seasons?.regulars.map(({ townId }) => townId) ?? [homeTownId];
  const jobs = seedNumbers(seeds).map((seedNumber) => ({
    content,
    seed: `lab trial ${seedNumber}`,
    weekNumber: save.week,
    grade: save.grade,
    retainerId: at(retainers, seedNumber % retainers.length).id,
    diary: { weekNumber: save.week, townId: at(townIds, seedNumber % townIds.length) },
  }));
  const plans = await run("planTrial", jobs, "Planning weeks");
  return plans.map((plan, index) => ({
    plan,
    mode: "career",
    botSeed: at(jobs, index).seed,
    loaded: save.loaded,
  }));
}

/** Joins one seed's shards, each of which played the base arm first. */
export function joinShards(shards: readonly WeekOutcome[][], botSeed: string): WeekOutcome[] {
  const base = at(at(shards, 0), 0);
  const other = shards.map((shard) => at(shard, 0)).find((outcome) => !isDeepStrictEqual(outcome, base));
  if (!other) return [base, ...shards.flatMap((shard) => shard.slice(1))];
  throw new LabProblem(
    "shards-disagree",
    `Two shards played the base arm of "${botSeed}" differently, so the simulation is not deterministic: ` +
      `${JSON.stringify(base)} against ${JSON.stringify(other)}.`,
  );
}

/** Plays every arm on every week, and gives each arm's outcomes. The first arm is the base; twins play once. */
export async function playPaired(
  { content, run }: Lab,
  weeks: readonly TrialWeek[],
  profileId: ProfileId,
  arms: readonly Loadout[],
): Promise<Outcomes[]> {
  const keys = arms.map((arm) => JSON.stringify(arm));
  const distinct = [...new Set(keys)];
  const others = distinct.slice(1).map((key) => at(arms, keys.indexOf(key)));
  const shards = range(Math.max(1, Math.ceil(others.length / ARMS_A_SHARD))).map((shard) => [
    at(arms, 0),
    ...others.slice(shard * ARMS_A_SHARD, (shard + 1) * ARMS_A_SHARD),
  ]);
  const bySeed = await Promise.all(
    weeks.map(async (week) => {
      const jobs = shards.map((shard) => ({ content: weekContent(content), week, profileId, arms: shard }));
      return joinShards(await run("playArms", jobs, `Paired weeks, ${profileId} bot`), week.botSeed);
    }),
  );
  return keys.map((key) => bySeed.map((outcomes) => at(outcomes, distinct.indexOf(key))));
}

export function compare(before: Outcomes, after: Outcomes): Comparison {
  return {
    takings: pairedChange(before, after, "takings"),
    nightsWon: pairedChange(before, after, "nightsWon"),
    worth: pairedChange(before, after, "worth"),
  };
}
