import { at } from "../../core/lists.ts";
import { roundTo } from "../../core/maths.ts";
import { type Random, stream } from "../../core/random.ts";
import type { Deck, SiteCard } from "../schema/deck.ts";
import type { Clearway, Extra, Plot, Point, Range, Yard } from "../schema/yard.ts";
import { within } from "../weather/draws.ts";
import { middleOfPlot, placed } from "./site.ts";

// What stands round the bed on one night. Each thing has a side to itself, so that no one sail gets them all for nothing.

const SIDES: readonly Point[] = [
  { x: 0, y: 1 },
  { x: 1, y: 0 },
  { x: 0, y: -1 },
  { x: -1, y: 0 },
];
const APART_M = 0.9;

/** A spot this far out from one side of the bed, and from −1 to 1 along it. */
function beside(bed: Plot, side: Point, gapM: number, along: number): Point {
  const middle = middleOfPlot(bed);
  return {
    x: middle.x + side.x * (bed.widthM / 2 + gapM) + (side.y * along * bed.widthM) / 2,
    y: middle.y + side.y * (bed.depthM / 2 + gapM) + (side.x * along * bed.depthM) / 2,
  };
}

/** It runs from near the bed out to the fence. */
function clearwayOn(yard: Yard, side: Point, card: NonNullable<SiteCard["clearway"]>): Clearway {
  const start = beside(at(yard.beds, 0), side, card.gapM, 0);
  const spanOf = (from: number, toward: number, fenceM: number): [number, number] => {
    if (toward === 0) return [roundTo(from - card.widthM / 2, 2), card.widthM];
    return toward > 0 ? [roundTo(from, 2), roundTo(fenceM - from, 2)] : [0, roundTo(from, 2)];
  };
  const [x, widthM] = spanOf(start.x, side.x, yard.widthM);
  const [y, depthM] = spanOf(start.y, side.y, yard.depthM);
  return { name: card.name, pay: card.pay, x, y, widthM, depthM };
}

function spotFor(yard: Yard, side: Point, gapM: Range, others: readonly Point[], random: Random): Point {
  const trySpot = (): Point =>
    beside(at(yard.beds, 0), side, within(gapM, random.next()), random.between(-0.9, 0.9));
  return placed(trySpot, [...yard.anchors, ...yard.breakables, ...others], APART_M);
}

/** The yard with tonight's extras and any clearway, and one more extra that a turn could put out. */
export function withSurrounds(
  deck: Deck,
  card: SiteCard,
  yard: Yard,
  count: number,
  seed: string,
): { yard: Yard; late: Extra } {
  const random = stream(seed, "surrounds");
  const sides = random.shuffled(SIDES);
  const things = random.shuffled(card.extras);
  const extras: Extra[] = [];
  for (const [index, thing] of things.slice(0, count).entries()) {
    extras.push({ ...thing, ...spotFor(yard, at(sides, index), deck.extraGapM, extras, random) });
  }
  const clearway = card.clearway && clearwayOn(yard, at(sides, sides.length - 1), card.clearway);
  // The late one is a secret until the lull, so it has a stream of its own.
  const secret = stream(seed, "late-extra");
  const late = secret.pick(things.slice(count));
  const lateSide = secret.pick(clearway ? sides.slice(0, -1) : sides);
  return {
    yard: { ...yard, extras, ...(clearway && { clearway }) },
    late: {
      ...late,
      pay: 5 * Math.round((late.pay * deck.turns.extraPayFactor) / 5),
      ...spotFor(yard, lateSide, deck.turns.extraGapM, extras, secret),
    },
  };
}
