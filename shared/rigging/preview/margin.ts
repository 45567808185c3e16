import { byId, sumBy } from "../../core/lists.ts";
import type { Fitting } from "../../core/loadout.ts";
import type { Gear, JobSheet } from "../schema/job.ts";
import type { CornerPull, Pull } from "../schema/night.ts";
import type { Rig, RigCorner } from "../schema/rig.ts";
import type { Range } from "../schema/yard.ts";

export type MarginWord = "safe" | "close" | "risky" | "over";

/** A corner's load against what would let go first. */
export interface Margin {
  loadKn: Range;
  squallKn: Range;
  /** The lower of the worn fitting's rating and the anchor's. A range while the anchor is in doubt. */
  holdsKn: Range;
  weakest: "fitting" | "anchor";
  word: MarginWord;
}

export function scaled({ low, high }: Range, factor: number): Range {
  return { low: low * factor, high: high * factor };
}

export function middleOf({ low, high }: Range): number {
  return (low + high) / 2;
}

/** Safe holds in every storm forecast, close in most, risky in some and over in none. */
export function marginWord(loadKn: Range, holdsKn: Range): MarginWord {
  if (loadKn.high <= holdsKn.low) return "safe";
  if (loadKn.low > holdsKn.high) return "over";
  return (loadKn.low + 2 * loadKn.high) / 3 <= holdsKn.low ? "close" : "risky";
}

/** How much stronger a rig's guy wire makes this anchor. */
export function bracing(gear: Gear, rig: Pick<Rig, "guyed">, anchor: string): number {
  if (rig.guyed !== anchor) return 1;
  return gear.props.find((prop) => prop.effect === "guy-wire")?.ratingFactor ?? 1;
}

/** Reads one corner of a pull for a fitting on an anchor of this rating. */
export function marginWith(pulled: CornerPull, fitting: Fitting, anchorKn: Range): Margin {
  const softened = 1 - pulled.snatchShare * (1 - (fitting.snatchFactor ?? 1));
  const loadKn = scaled(pulled.loadKn, softened);
  const fittingKn = fitting.holdsKn * (1 - pulled.wear * (fitting.wearFactor ?? 1));
  const holdsKn = { low: Math.min(fittingKn, anchorKn.low), high: Math.min(fittingKn, anchorKn.high) };
  return {
    loadKn,
    squallKn: scaled(pulled.squallKn, softened),
    holdsKn,
    weakest: anchorKn.low < fittingKn ? "anchor" : "fitting",
    word: marginWord(loadKn, holdsKn),
  };
}

/** Reads a pull for one corner of a rig that it holds good for. */
export function marginOf(sheet: JobSheet, pull: Pull, rig: Rig, corner: RigCorner): Margin | null {
  const pulled = pull.corners[pull.rig.corners.findIndex(({ anchor }) => anchor === corner.anchor)];
  if (!pulled) return null;
  const { ratingKn } = byId(sheet.yard.anchors, corner.anchor);
  const anchorKn = scaled(ratingKn, bracing(sheet.gear, rig, corner.anchor));
  return marginWith(pulled, byId(sheet.gear.fittings, corner.fitting), anchorKn);
}

/** The same for any two rigs that carry the same loads. */
function loadKey(sheet: JobSheet, rig: Rig): string {
  const corners = rig.corners.map(({ anchor, high, tension }) => {
    const { heightM } = byId(sheet.yard.anchors, anchor);
    return `${anchor}:${high ? heightM.high : heightM.low}:${tension ?? rig.tension}`;
  });
  return [...corners.sort(), rig.cloth, ...[...(rig.drones ?? [])].sort()].join();
}

/** The pull that holds good for this rig, if one has been made. */
export function pullFor(sheet: JobSheet, pulls: readonly Pull[], rig: Rig): Pull | null {
  const key = loadKey(sheet, rig);
  return pulls.find((pull) => loadKey(sheet, pull.rig) === key) ?? null;
}

export function rigCost(gear: Gear, rig: Pick<Rig, "corners">): number {
  return sumBy(rig.corners, ({ fitting }) => byId(gear.fittings, fitting).price);
}

/** Rounded outwards, so that rounding never makes a corner look safe. */
export function spanOf(lows: readonly number[], highs = lows): Range {
  const [low, high] = [Math.min(...lows), Math.max(...highs)];
  return { low: Math.floor(low * 100 + 1e-9) / 100, high: Math.ceil(high * 100 - 1e-9) / 100 };
}
