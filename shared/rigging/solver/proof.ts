import { at, maxBy } from "../../core/lists.ts";
import { cheapestFittings } from "../gear.ts";
import { rigCost } from "../preview/margin.ts";
import type { Rig } from "../schema/rig.ts";
import { rigOf } from "../shapes.ts";
import type { Ties } from "../storm/hanging.ts";
import { outcomeOf, runTo, startStorm } from "../storm/run.ts";
import { bareLawn, type Scenario, type Site } from "../storm/state.ts";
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
