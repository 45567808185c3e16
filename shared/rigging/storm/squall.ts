import { at, minBy, sumBy } from "../../core/lists.ts";
import { distance } from "../../core/maths.ts";
import { limitGustMs } from "../preview/ladder.ts";
import type { Anchor } from "../schema/yard.ts";
import { ratingKn, squallLoadsKn } from "./corner.ts";
import type { Site, Storm } from "./state.ts";

/** What it costs, besides the pot, for a corner to let go in a squall: its refund, what it breaks and the clean site. */
export function costOfLosing(
  { rigging, sheet }: Site,
  { anchor, price, tearsOut }: { anchor: Anchor; price: number; tearsOut: boolean },
  broken: readonly (string | null)[] = [],
): number {
  const whipped = sheet.yard.breakables.filter(
    ({ id, x, y }) =>
      !broken.includes(id) && distance(x - anchor.x, y - anchor.y) <= rigging.model.letGo.whipM,
  );
  const damage = sumBy(whipped, ({ cost }) => cost) + (tearsOut ? (anchor.collateral?.cost ?? 0) : 0);
  const clean = damage > 0 && broken.length === 0 ? sheet.terms.cleanBonus : 0;
  return Math.round(sheet.terms.refundShare * price) + damage + clean;
}

export function brokenIn({ incidents }: Storm): (string | null)[] {
  return incidents.flatMap((incident) => (incident.kind === "broke" ? [incident.thing] : []));
}

/** The gust that would take a whole sail's first corner, by its scenario's own ratings, and what that would cost. */
export function squallLimit(storm: Storm): { limitMs: number; atRisk: number } {
  const { squallGustMs } = storm.site.sheet.forecast.odds;
  const loadsKn = squallLoadsKn(storm, squallGustMs);
  const limits = storm.corners.map((corner, index) => ({
    corner,
    limitMs: limitGustMs(at(loadsKn, index), squallGustMs, ratingKn(corner)),
  }));
  const { corner, limitMs } = minBy(limits, (limit) => limit.limitMs) ?? at(limits, 0);
  const lost = {
    anchor: corner.anchor,
    price: corner.fitting.price,
    tearsOut: ratingKn(corner) === corner.anchorKn,
  };
  return { limitMs, atRisk: costOfLosing(storm.site, lost, brokenIn(storm)) };
}
