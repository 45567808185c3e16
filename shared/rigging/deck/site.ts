import { at, range } from "../../core/lists.ts";
import { clamp, distance, roundTo } from "../../core/maths.ts";
import { type Random, stream } from "../../core/random.ts";
import { type DrawnYard, drawYard } from "../generator/yard.ts";
import { downwind } from "../preview/windage.ts";
import type { Conditions } from "../schema/conditions.ts";
import type { RiggingContent } from "../schema/content.ts";
import type { Deck, Scatter, SiteCard } from "../schema/deck.ts";
import { AnchorKind, type Layout, type Plot, type Point, type Yard } from "../schema/yard.ts";
import { within } from "../weather/draws.ts";
import { anchorWords, compassWord, line } from "../words.ts";

// A site's card says roughly where things stand. The seed says exactly, so that no two visits are alike.

export type DeckContent = RiggingContent & { deck: Deck };

const ALL_ROUND = { low: 0, high: 360 };
/** How far an anchor in a ring keeps from the fence, and how far apart two must be to be told apart on a phone. */
const INSIDE_FENCE_M = 0.3;
const APART_M = 1.3;
const PLACE_TRIES = 12;
/** How far the bed has been moved, on a second visit. */
const MOVED_M = 0.9;
/** The anchor that has gone by a second visit is one of this many nearest the bed. */
const MISSED_AMONG = 5;

export function middleOfPlot({ x, y, widthM, depthM }: Plot): Point {
  return { x: x + widthM / 2, y: y + depthM / 2 };
}

/** The point on a bearing from the bed's middle that lies this far beyond its edge. */
function beyond(bed: Plot, bearingDeg: number, metres: number): Point {
  const inward = downwind(bearingDeg);
  const middle = middleOfPlot(bed);
  const toEdgeM = Math.min(bed.widthM / 2 / Math.abs(inward.x), bed.depthM / 2 / Math.abs(inward.y));
  return { x: middle.x - inward.x * (toEdgeM + metres), y: middle.y - inward.y * (toEdgeM + metres) };
}

/** `share` is how far along its scatter the anchor comes, from 0 to 1. */
function spotIn(card: SiteCard, scatter: Scatter, share: number, turnedDeg: number, random: Random): Point {
  const { area, arcDeg, ringM = { low: 1, high: 3 } } = scatter;
  if (area) {
    const [along, across] = [share, random.next()];
    const [east, north] = area.widthM >= area.depthM ? [along, across] : [across, along];
    return { x: area.x + east * area.widthM, y: area.y + north * area.depthM };
  }
  const bearingDeg = within(arcDeg ?? ALL_ROUND, share) + (arcDeg ? 0 : turnedDeg);
  const { x, y } = beyond(card.bed, bearingDeg, within(ringM, random.next()));
  return {
    x: clamp(x, INSIDE_FENCE_M, card.widthM - INSIDE_FENCE_M),
    y: clamp(y, INSIDE_FENCE_M, card.depthM - INSIDE_FENCE_M),
  };
}

function isApart(spot: Point, others: readonly Point[], metres: number): boolean {
  return others.every(({ x, y }) => distance(x - spot.x, y - spot.y) >= metres);
}

/** The first of a few tries that is far enough from the others, or else the last. */
export function placed(trySpot: () => Point, others: readonly Point[], metres: number): Point {
  let spot = trySpot();
  for (let tries = 1; tries < PLACE_TRIES && !isApart(spot, others, metres); tries++) spot = trySpot();
  return { x: roundTo(spot.x, 2), y: roundTo(spot.y, 2) };
}

function layoutOf(deck: Deck, card: SiteCard, random: Random): Layout {
  const anchors: Layout["anchors"] = [];
  for (const scatter of card.anchors) {
    const own = deck.anchors[scatter.of];
    const turnedDeg = random.between(0, 360);
    for (const index of range(scatter.count)) {
      const trySpot = (): Point =>
        spotIn(card, scatter, (index + random.between(0.15, 0.85)) / scatter.count, turnedDeg, random);
      anchors.push({
        ...placed(trySpot, anchors, APART_M),
        kind: own?.kind ?? AnchorKind.parse(scatter.of),
        ...(own && { look: scatter.of }),
        ...(scatter.oneOf && { group: scatter.of }),
      });
    }
  }
  const { id, widthM, depthM, bed, buildings, funnel = null } = card;
  return { id, widthM, depthM, anchors, bed, secondBed: bed, buildings, funnel };
}

export function drawSite(
  rigging: DeckContent,
  card: SiteCard,
  conditions: Conditions,
  seed: string,
): DrawnYard {
  const { crops, breakables, name, idea, shear } = card;
  const model = { ...rigging.yards, crops, breakables, looks: rigging.deck.anchors };
  const layout = layoutOf(rigging.deck, card, stream(seed, "layout"));
  const drawn = drawYard(model, card.id, [layout], conditions, seed);
  return { ...drawn, yard: { ...drawn.yard, name, twist: idea, ...(shear !== undefined && { shear }) } };
}

/** How many ways the content has of telling each change. */
const TELLINGS = 6;

/** The yard as a second visit finds it, with an anchor gone or the bed moved. The client's remark says which. */
export function revisited(rigging: DeckContent, drawn: DrawnYard, seed: string): DrawnYard {
  const random = stream(seed, "revisit");
  const { yard } = drawn;
  const bed = at(yard.beds, 0);
  const towardDeg = 90 * random.int(0, 3);
  const away = downwind(towardDeg);
  const moved = { ...bed, x: roundTo(bed.x - away.x * MOVED_M, 2), y: roundTo(bed.y - away.y * MOVED_M, 2) };
  const isInBed = ({ x, y }: Point): boolean =>
    Math.abs(x - middleOfPlot(moved).x) < bed.widthM / 2 + INSIDE_FENCE_M &&
    Math.abs(y - middleOfPlot(moved).y) < bed.depthM / 2 + INSIDE_FENCE_M;
  if (random.chance(0.5) && ![...yard.anchors, ...yard.breakables, drawn.spareSpot].some(isInBed)) {
    const remark = line(rigging, `revisit-moved-${random.int(1, TELLINGS)}`, {
      crop: bed.crop,
      side: compassWord(towardDeg),
    });
    return { ...drawn, yard: { ...yard, beds: [moved] }, remarks: [remark] };
  }
  const middle = middleOfPlot(bed);
  const nearest = yard.anchors
    .toSorted((a, b) => distance(a.x - middle.x, a.y - middle.y) - distance(b.x - middle.x, b.y - middle.y))
    .filter(({ kind, group }) => kind === "post" && !group)
    .slice(0, MISSED_AMONG);
  const gone = random.pick(nearest.length > 0 ? nearest : yard.anchors);
  const { twist, ...rest } = yard;
  const anchors = yard.anchors.filter((anchor) => anchor !== gone);
  const isTwistGone =
    twist?.includes(gone.name.toLowerCase()) && !anchors.some(({ name }) => name === gone.name);
  return {
    ...drawn,
    yard: { ...(isTwistGone ? rest : yard), anchors },
    remarks: [line(rigging, `revisit-gone-${random.int(1, TELLINGS)}`, { anchor: anchorWords(gone) })],
  };
}

/** Anything that turns on a pole comes to rest downwind of it. */
export function swung({ anchors: looks }: Deck, yard: Yard, fromDeg: number): Yard {
  const wind = downwind(fromDeg);
  const anchors = yard.anchors.map((anchor) => {
    const swingM = looks[anchor.look ?? ""]?.swingM;
    if (swingM === undefined) return anchor;
    const { x, y } = anchor;
    return {
      ...anchor,
      hub: { x, y },
      x: roundTo(x + wind.x * swingM, 2),
      y: roundTo(y + wind.y * swingM, 2),
    };
  });
  return { ...yard, anchors };
}
