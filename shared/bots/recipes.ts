import { at, maxBy, mean, minBy, sortBy } from "../core/lists.ts";
import { distance } from "../core/maths.ts";
import { RIDE } from "../rigging/night/context.ts";
import { comesThrough, shelterOver } from "../rigging/preview/extras.ts";
import { type MarginWord, marginOf, marginWord, rigCost } from "../rigging/preview/margin.ts";
import { areaM2, centreOf, isAdjustable, sailCorners, twistOf } from "../rigging/preview/sail.ts";
import { plantsOf, reachOf } from "../rigging/preview/shelter.ts";
import { inStock } from "../rigging/preview/stock.ts";
import type { NightView, Pull } from "../rigging/schema/night.ts";
import type { NightAction, Rig } from "../rigging/schema/rig.ts";
import type { Anchor, Range } from "../rigging/schema/yard.ts";
import { outlinesOf, rigOf } from "../rigging/shapes.ts";

// Two bots that follow one fixed recipe every night, under any ruleset. The game is meant to be too deep for them.
// Of the six strong anchors nearest the bed, `routine` takes the smallest outline that covers it, raises a diagonal,
// pulls, fits the cheapest fitting that says SAFE, always rides, and takes overtime if the bars allow. `greedy` does
// the same, but goes for the most extras.

export const RECIPE_IDS = ["routine", "greedy"] as const;
export type RecipeId = (typeof RECIPE_IDS)[number];

const ANCHORS_CONSIDERED = 6;
const STRONG_KN = 4;
/** Covering the bed means what the sheet asks for, or this on a night when it asks for none. */
const DECENT_COVER = 0.8;
const BARS_THAT_ALLOW: readonly MarginWord[] = ["safe", "close"];

/** The six, or more where those make no sail. */
function outlinesNearBed({ sheet: { yard } }: NightView): Anchor[][] {
  const bed = centreOf(plantsOf(yard.beds));
  const nearest = sortBy(yard.anchors, ({ x, y }) => distance(x - bed.x, y - bed.y));
  const strongFirst = sortBy(nearest, ({ ratingKn }) => Number(ratingKn.low < STRONG_KN));
  for (let count = ANCHORS_CONSIDERED; ; count++) {
    const outlines = outlinesOf(strongFirst.slice(0, count));
    if (outlines.length > 0 || count >= strongFirst.length) return outlines;
  }
}

function sailFor(recipe: RecipeId, view: NightView): Rig {
  const { sheet, outlook } = view;
  const { yard, gear } = sheet;
  const { id: tension } = at(gear.tensions, Math.floor(gear.tensions.length / 2));
  const drifts = outlook.drifts ?? [outlook.drift];
  const sails = outlinesNearBed(view).map((outline) => {
    const diagonals = [0, 1].map((raised) => {
      const ties = outline.map((anchor, index) => ({
        anchor: anchor.id,
        high: index % 2 === raised && isAdjustable(anchor),
      }));
      return rigOf(ties, tension, () => at(inStock(gear, []), 0).id);
    });
    const rig = maxBy(diagonals, ({ corners }) => twistOf(sailCorners(yard, corners))) ?? at(diagonals, 0);
    const sail = sailCorners(yard, rig.corners);
    const extras = shelterOver(sail, reachOf(gear, rig), drifts, yard.extras ?? []);
    return {
      rig,
      areaM2: areaM2(sail),
      cover: mean(shelterOver(sail, reachOf(gear, rig), drifts, plantsOf(yard.beds))),
      extras: recipe === "greedy" ? extras.filter((share) => comesThrough(sheet, share)).length : 0,
    };
  });
  const covering = sails.filter(({ cover }) => cover >= (outlook.coverNeeded || DECENT_COVER));
  const mostExtras = Math.max(...covering.map(({ extras }) => extras));
  const smallest = minBy(
    covering.filter(({ extras }) => extras === mostExtras),
    (sail) => sail.areaM2,
  );
  return (smallest ?? maxBy(sails, ({ cover }) => cover) ?? at(sails, 0)).rig;
}

/** On each corner the cheapest fitting that says SAFE, or else the strongest, for as far as the cash goes. */
function fitted({ sheet, cash }: NightView, pull: Pull): Rig {
  let { rig } = pull;
  for (const [index, corner] of pull.rig.corners.entries()) {
    const others = rig.corners.filter((_, each) => each !== index).map(({ fitting }) => fitting);
    const choices = inStock(sheet.gear, others)
      .map(({ id }) => ({ ...rig, corners: rig.corners.with(index, { ...corner, fitting: id }) }))
      .filter((choice) => rigCost(sheet.gear, choice) <= cash);
    const marginIn = (choice: Rig): ReturnType<typeof marginOf> =>
      marginOf(sheet, pull, choice, at(choice.corners, index));
    const safe = choices.find((choice) => marginIn(choice)?.word === "safe");
    rig = safe ?? maxBy(choices, (choice) => marginIn(choice)?.holdsKn.low ?? 0) ?? rig;
  }
  return rig;
}

function barsAllow(bars: readonly { loadKn: Range; holdsKn: Range }[]): boolean {
  return bars.every(({ loadKn, holdsKn }) => BARS_THAT_ALLOW.includes(marginWord(loadKn, holdsKn)));
}

export function followRecipe(recipe: RecipeId, view: NightView): NightAction {
  const { lull, knockOff, pulls, sheet } = view;
  if (knockOff) return { type: barsAllow(at(knockOff.stays, 0).corners) ? "stay" : "bank" };
  if (lull && sheet.stakes) return { type: "lull", move: RIDE, overtime: false, ladder: true };
  if (lull) {
    const isWhole = lull.corners.every(({ state }) => state === "holding");
    const bars = lull.corners.map(({ squallKn, holdsKn }) => ({ loadKn: squallKn, holdsKn }));
    return { type: "lull", move: RIDE, overtime: isWhole && barsAllow(bars) };
  }
  const [pull] = pulls;
  if (pull) return { type: "lock-in", rig: fitted(view, pull) };
  return { type: view.pullsLeft === 0 ? "lock-in" : "pull", rig: sailFor(recipe, view) };
}
