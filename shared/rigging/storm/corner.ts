import { at, byId } from "../../core/lists.ts";
import type { Fitting } from "../../schema/loadout.ts";
import type { Anchor, Rig } from "../../schema/rigging/index.ts";
import { bracing } from "../preview/margin.ts";
import type { Scenario, Site } from "./site.ts";
import type { Corner } from "./state.ts";

/** What loads are measured through. */
const UNBREAKABLE: Fitting = { id: "load-cell", name: "Load cell", price: 0, holdsKn: Number.MAX_VALUE };

/** Puts a new fitting on a corner. A breakaway fitting is set to go just before its anchor would. */
export function fit({ rigging, sheet }: Site, corner: Corner, fitting: Fitting): void {
  corner.fitting = fitting;
  corner.holdsKn = fitting.holdsKn;
  corner.limitKn = corner.anchorKn * (fitting.breakaway ? rigging.model.letGo.breakawayShare : 1);
  corner.snatchFactor = fitting.snatchFactor ?? 1;
  corner.wearFactor = (fitting.wearFactor ?? 1) * sheet.gear.wearFactor;
  corner.state = "holding";
  corner.wear = 0;
}

export function tieCorner(
  site: Site,
  { ratings }: Scenario,
  rig: Rig,
  anchor: Anchor,
  index: number,
): Corner {
  const { gear } = site.sheet;
  const { fitting, tension } = at(rig.corners, index);
  const corner: Corner = {
    anchor,
    anchorKn: ratings ? ratings(anchor) * bracing(gear, rig, anchor.id) : UNBREAKABLE.holdsKn,
    limitKn: 0,
    fitting: UNBREAKABLE,
    holdsKn: 0,
    snatchFactor: 1,
    wearFactor: 1,
    sway: anchor.sway,
    hang: site.rigging.model.tensions[tension ?? rig.tension],
    state: "holding",
    catchM2: 0,
    funnelM2: 0,
    wear: 0,
    windKn: 0,
    loadKn: 0,
    peakKn: 0,
    needKn: 0,
    snatchShare: 0,
  };
  fit(site, corner, ratings ? byId(gear.fittings, fitting) : UNBREAKABLE);
  return corner;
}

/** The lower of the worn fitting's rating and the anchor's. */
export function ratingKn({ holdsKn, wear, limitKn }: Corner): number {
  return Math.min(holdsKn * (1 - wear), limitKn);
}
