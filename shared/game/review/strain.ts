import { at, byId, maxBy, minBy } from "../../core/lists.ts";
import { distance } from "../../core/maths.ts";
import { ratingByLuck } from "../../rigging/expectation.ts";
import type { Rig } from "../../rigging/schema/rig.ts";
import type { Anchor } from "../../rigging/schema/yard.ts";
import { runTo, startStorm } from "../../rigging/storm/run.ts";
import { bareLawn, type Corner, type Site, type Storm, scenarioOf } from "../../rigging/storm/state.ts";
import { drawOfStrength } from "../../rigging/weather/draws.ts";

// What holds a rig back: its weakest corner in the forecast's middling storm, and what another rig does about it.

/** A corner's peak load over what it holds is the product of these. Less is better for each. */
export type Strain = "wind" | "lane" | "sway" | "flog" | "pond" | "tension" | "strength";

export interface CornerStrain {
  anchor: Anchor;
  /** The peak load as a share of what the corner holds. */
  share: number;
  /** Whether the anchor would go before the fitting. */
  isAnchorBound: boolean;
  factors: Record<Strain, number>;
}

/** How a corner's load is built up at this step, each part as a multiple of those before it. */
function loadFactors(storm: Storm, corner: Corner): Record<Exclude<Strain, "strength">, number> {
  const { windKn, loadKn, catchM2, sway, hang } = corner;
  const openKn = storm.pressureKpa * catchM2;
  const swayedKn = windKn * (1 + sway);
  const floggedKn = swayedKn + windKn * storm.flog * storm.site.rigging.model.flog.snatch;
  const pondedKn = (loadKn - hang.pretensionKn) / hang.leverage;
  return {
    wind: openKn,
    lane: windKn / openKn,
    sway: swayedKn / windKn,
    flog: floggedKn / swayedKn,
    pond: pondedKn / floggedKn,
    tension: loadKn / pondedKn,
  };
}

/** Measured with nothing able to break. An anchor in doubt is taken at its worst. */
export function strainsOn(site: Site, rig: Rig): CornerStrain[] {
  const middling = scenarioOf(site, drawOfStrength(site.sheet.forecast, 0.5));
  const atPeak: ReturnType<typeof loadFactors>[] = [];
  const { corners } = runTo(startStorm(bareLawn(site), middling, rig), middling.weather.endStep, (storm) => {
    storm.corners.forEach((corner, index) => {
      if (corner.loadKn === corner.peakKn) atPeak[index] = loadFactors(storm, corner);
    });
  });
  return corners.map(({ anchor, peakKn, wear }, index) => {
    const newKn = byId(site.sheet.gear.fittings, at(rig.corners, index).fitting).holdsKn;
    const anchorKn = ratingByLuck(anchor, 1);
    const isAnchorBound = anchorKn < newKn * (1 - wear);
    const load = at(atPeak, index);
    // Wear is flogging's doing.
    const worn = isAnchorBound ? 1 : 1 / (1 - wear);
    const strength = 1 / (isAnchorBound ? anchorKn : newKn);
    const factors = { ...load, flog: load.flog * worn, strength };
    return { anchor, share: peakKn * worn * strength, isAnchorBound, factors };
  });
}

export function weakestOf(corners: readonly CornerStrain[]): CornerStrain {
  return maxBy(corners, ({ share }) => share) ?? at(corners, 0);
}

/** The corner of a rig that does the work of the one on this anchor. */
export function cornerFor(corners: readonly CornerStrain[], { x, y }: Anchor): CornerStrain {
  return minBy(corners, ({ anchor }) => distance(anchor.x - x, anchor.y - y)) ?? at(corners, 0);
}
