import { sumBy } from "../../core/lists.ts";
import { clamp } from "../../core/maths.ts";
import type { Bend, Measure, Track } from "../schema/track.ts";
import type { Anchor } from "../schema/yard.ts";
import { areaM2, type Point3, twistOf } from "./sail.ts";

// The tracks' blurbs quote these.
const HIGH_FROM_M = 3;
const LOW_UP_TO_M = 2.2;
export const WEAK_UP_TO_KN = 4;
export const NEAR_LIMIT_SHARE = 0.8;

/** What a track's bonus is measured on: the sail at knock-off, and what the night did to it. */
export interface Showing {
  sail: readonly Point3[];
  anchors: readonly Anchor[];
  fittings: readonly string[];
  /** How many corners came within a fifth of letting go. */
  nearLimit: number;
  /** The deepest that the pond was. */
  pondKg: number;
  health: number;
  /** The extras' tags, if every one came through. */
  fullHouse: number;
}

function count<Item>(items: readonly Item[], counts: (item: Item) => boolean): number {
  return items.filter(counts).length;
}

const MEASURES: Readonly<Record<Measure, (showing: Showing) => number>> = {
  "pond-kg": ({ pondKg }) => Math.round(pondKg),
  "area-m2": ({ sail }) => Math.round(areaM2(sail)),
  "twist-tenths": ({ sail }) => Math.round(10 * twistOf(sail)),
  health: ({ health }) => health,
  "corners-near-limit": ({ nearLimit }) => nearLimit,
  "corners-high": ({ sail }) => count(sail, ({ z }) => z >= HIGH_FROM_M),
  "corners-low": ({ sail }) => count(sail, ({ z }) => z <= LOW_UP_TO_M),
  "corners-on-carabiners": ({ fittings }) => count(fittings, (id) => id === "carabiner"),
  "corners-on-trees": ({ anchors }) => count(anchors, ({ kind }) => kind === "tree"),
  "corners-on-weak-anchors": ({ anchors }) =>
    count(anchors, ({ ratingKn }) => ratingKn.high <= WEAK_UP_TO_KN),
  "corners-in-doubt": ({ anchors }) => count(anchors, ({ doubt }) => doubt !== null),
  "full-house-dollars": ({ fullHouse }) => fullHouse,
};

type Bonus = Extract<Bend, { effect: "bonus" }>;

export function bonusOf({ bends }: Track): Bonus | undefined {
  return bends.find((bend) => bend.effect === "bonus");
}

/** What a track's bonus measures on this showing, and what that pays. Null for a track with no bonus. */
export function bonusFor(
  track: Track,
  showing: Showing,
): { per: Measure; figure: number; pay: number } | null {
  const bonus = bonusOf(track);
  if (!bonus) return null;
  const { per, pay, over = 0, under, most = Number.MAX_VALUE } = bonus;
  const figure = MEASURES[per](showing);
  const units = under === undefined ? figure - over : under - figure;
  return { per, figure, pay: Math.round(clamp(units * pay, 0, most)) };
}

export function bonusesFor(tracks: readonly Track[], showing: Showing): number {
  return sumBy(tracks, (track) => bonusFor(track, showing)?.pay ?? 0);
}
