import { at, maxBy } from "../../core/lists.ts";
import { power, roundTo } from "../../core/maths.ts";
import { cheapestFittings } from "../gear.ts";
import { rigCost } from "../preview/margin.ts";
import type { Job } from "../schema/job.ts";
import type { LullMove, Rig } from "../schema/rig.ts";
import { rigOf } from "../shapes.ts";
import type { Ties } from "../storm/hanging.ts";
import { makeMove, retiesOf } from "../storm/move.ts";
import { outcomeOf } from "../storm/outcome.ts";
import { copyOf, runTo, startStorm } from "../storm/run.ts";
import { bareLawn, type Ratings, type Scenario, type Site } from "../storm/state.ts";
import { candidates } from "./candidates.ts";

/** Whether any rig of the sheet's gear, at any price, ends this storm with a garden healthy enough to win. */
export function canSaveBed(site: Site, shapes: readonly Ties[], scenario: Scenario): boolean {
  const { winHealth } = site.rigging.rules;
  const { forecast, gear } = site.sheet;
  const { weather } = scenario;
  const saved = (health: number): boolean => Math.round(health) >= winHealth;
  const leaked = weather.steps.reduce((total, { harm }) => total + harm * weather.dose * forecast.leak, 0);
  if (!saved(Math.max(forecast.healthFloor, 101 - leaked))) return false;
  const strongest = maxBy(gear.fittings, ({ holdsKn }) => holdsKn)?.id ?? "";
  for (const { ties, hanging, tension } of candidates(site, shapes, weather, ({ health }) => saved(health))) {
    const rig = rigOf(ties, tension, () => strongest);
    if (saved(outcomeOf(runTo(startStorm(site, scenario, rig, hanging), weather.endStep)).health))
      return true;
  }
  return false;
}

/** Rigs that win this storm within a budget, each of a different shape, found as they are asked for. */
export function* winningRigs(
  site: Site,
  shapes: readonly Ties[],
  scenario: Scenario,
  budget: number,
): Generator<Rig> {
  const { winHealth, steelCover } = site.rigging.rules;
  const { beyondSaving, gear } = site.sheet;
  const { weather } = scenario;
  const enough = ({ health, cover }: { health: number; cover: number }): boolean =>
    beyondSaving ? cover >= steelCover : health >= winHealth;
  const lawn = bareLawn(site);
  let lastWinner: Ties | null = null;
  for (const { ties, hanging, tension } of candidates(site, shapes, weather, enough)) {
    if (ties === lastWinner) continue;
    const bare = rigOf(ties, tension, () => "");
    const { corners } = runTo(startStorm(lawn, { weather, ratings: null }, bare, hanging), weather.endStep);
    if (corners.some(({ anchor, peakKn }) => scenario.ratings && peakKn > scenario.ratings(anchor))) continue;
    const fittings = cheapestFittings(
      gear,
      corners.map(({ needKn }) => needKn),
    );
    const rig = rigOf(ties, tension, (corner) => at(fittings, corner).id);
    if (rigCost(gear, rig) > budget) continue;
    if (!outcomeOf(runTo(startStorm(site, scenario, rig, hanging), weather.endStep)).won) continue;
    lastWinner = ties;
    yield rig;
  }
}

/** Every anchor at its worst: bad if it is in doubt, and worked on each of these nights. No proof needs luck. */
export function worstRatings(job: Job, nights: number): Ratings {
  const fatigue = power(job.rules.fatigueFactor, nights);
  return ({ ratingKn }) => roundTo(ratingKn.low * fatigue, 2);
}

/** Whether a rig that meets this scenario's turn has some answer to it that wins, for no more money. */
export function survivesTurn(site: Site, scenario: Scenario, rig: Rig): boolean {
  const { lullStep, endStep } = scenario.weather;
  const paused = runTo(startStorm(site, scenario, rig), lullStep ?? endStep);
  const moves: LullMove[] = [{ kind: "ride" }, ...retiesOf(paused)];
  return moves.some((move) => {
    const storm = copyOf(paused);
    makeMove(storm, move);
    return outcomeOf(runTo(storm, endStep)).won;
  });
}
