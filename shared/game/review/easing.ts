import { byId, maxBy } from "../../core/lists.ts";
import { fill, listed } from "../../core/words.ts";
import type { Rig } from "../../rigging/schema/rig.ts";
import type { Site } from "../../rigging/storm/state.ts";
import { anchorWords } from "../../rigging/words.ts";
import type { DeckLines } from "./schema.ts";
import { type CornerStrain, cornerFor, type Strain, strainsOn, weakestOf } from "./strain.ts";

/** An easing is named only if it divides a corner's strain by this much. */
const TELLING_FACTOR = 1.1;

interface Change {
  doing: string;
  /** The player's rig with this change and no other. */
  rig: Rig;
}

function changesBetween({ sheet }: Site, lines: DeckLines, yours: Rig, best: Rig): Change[] {
  const tieIn = ({ corners }: Rig, id: string) => corners.find(({ anchor }) => anchor === id);
  const changes = yours.corners.flatMap((corner, index): Change[] => {
    const high = !corner.high;
    if (tieIn(best, corner.anchor)?.high !== high) return [];
    const doing = fill(high ? lines.raising : lines.lowering, { anchor: corner.anchor });
    return [{ doing, rig: { ...yours, corners: yours.corners.with(index, { ...corner, high }) } }];
  });
  if (yours.tension !== best.tension) {
    const tension = byId(sheet.gear.tensions, best.tension).name.toLowerCase();
    changes.push({ doing: fill(lines.tensioning, { tension }), rig: { ...yours, tension: best.tension } });
  }
  const anchors = best.corners.map(({ anchor }) => anchor).filter((id) => !tieIn(yours, id));
  if (anchors.length > 0) {
    const corners = best.corners.map((corner) => tieIn(yours, corner.anchor) ?? corner);
    changes.push({
      doing: fill(lines.moving, { anchors: listed(anchors.sort()) }),
      rig: { ...yours, corners },
    });
  }
  return changes;
}

/** Null where the words would be false, as of an anchor that the best rig ties to as well. */
function lineFor(
  { sheet }: Site,
  strain: Strain,
  weakest: CornerStrain,
  isKept: boolean,
): keyof DeckLines | null {
  if (strain === "lane") return sheet.yard.funnel?.whirl ? "eases-whirl" : "eases-lane";
  if (strain !== "strength" && strain !== "sway") return `eases-${strain}`;
  if (strain === "strength" && !weakest.isAnchorBound) return "eases-steel";
  if (isKept) return null;
  return strain === "sway" ? "eases-sway" : "eases-anchor";
}

export interface Easing {
  /** Whether the corner ends up further from letting go. If not, the best rig has spent what it saved. */
  isSafer: boolean;
  /** The sentence, given what the easing buys. */
  say: (gain: string) => string;
}

/** The greatest of these strains that the best rig takes off the player's weakest corner, and the change that does it. */
export function easingOf(
  site: Site,
  lines: DeckLines,
  { yours, best }: Record<"yours" | "best", Rig>,
  among: readonly Strain[],
): Easing | null {
  const weakest = weakestOf(strainsOn(site, yours));
  const theirs = cornerFor(strainsOn(site, best), weakest.anchor);
  const isKept = theirs.anchor.id === weakest.anchor.id;
  const easedBy = (corner: CornerStrain, strain: Strain): number =>
    weakest.factors[strain] / corner.factors[strain];
  const sayable = among.filter(
    (strain) =>
      (strain !== "tension" || yours.tension !== best.tension) && lineFor(site, strain, weakest, isKept),
  );
  const strain = maxBy(sayable, (each) => easedBy(theirs, each));
  const name = strain && lineFor(site, strain, weakest, isKept);
  if (!name || easedBy(theirs, strain) < TELLING_FACTOR) return null;

  const changes = changesBetween(site, lines, yours, best).map(({ doing, rig }) => ({
    doing,
    eased: easedBy(cornerFor(strainsOn(site, rig), weakest.anchor), strain),
  }));
  // A change is named if it goes at least half way alone, and there is another to tell it from.
  const most = changes.length > 1 ? maxBy(changes, ({ eased }) => eased) : undefined;
  const doing = most && most.eased * most.eased >= easedBy(theirs, strain) ? most.doing : lines.that;
  return {
    isSafer: theirs.share < weakest.share,
    say: (gain) => fill(lines[name], { doing, gain, anchor: anchorWords(weakest.anchor) }),
  };
}
