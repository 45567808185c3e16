import words from "../../../content/help/storm.json" with { type: "json" };
import { byId } from "../../../shared/core/lists.ts";
import { dollars, fill } from "../../../shared/core/words.ts";
import { cornersAhead } from "../../../shared/rigging/preview/prospect.ts";
import { isAdjustable } from "../../../shared/rigging/preview/sail.ts";
import { hasTrait } from "../../../shared/rigging/preview/traits.ts";
import type { Gear, JobSheet } from "../../../shared/rigging/schema/job.ts";
import type { LullView } from "../../../shared/rigging/schema/night.ts";
import type { LullMove, Tension } from "../../../shared/rigging/schema/rig.ts";
import { gaugeOf } from "../stage/gauge.ts";

// The night's move, in words, and whether the lull is worth stopping for.

export const RIDE: LullMove = { kind: "ride" };

/** Short enough for a button. */
export function moveLabel({ gear, yard }: JobSheet, move: LullMove): string {
  if (move.kind === "refit") {
    const { name, price } = byId(gear.fittings, move.fitting);
    return `${name} on ${move.anchor} · ${dollars(price)}`;
  }
  if (move.kind === "retie") {
    if (move.to === move.anchor) return `${move.high ? "Raise" : "Lower"} ${move.anchor}`;
    const height = isAdjustable(byId(yard.anchors, move.to)) ? (move.high ? ", high" : ", low") : "";
    return `Move ${move.anchor} to ${move.to}${height}`;
  }
  if (move.kind === "tension") return `Go ${move.tension}`;
  return move.kind === "cut" ? "Cut it down" : "Ride it out";
}

/** What a move would do, where the corners' rings cannot show it. `tension` is the one that the sail has now. */
export function adviceOn(gear: Gear, lull: LullView, tension: Tension, move: LullMove): string {
  if (move.kind === "cut") return words.cut;
  if (lull.pastSaving) return words.pastSaving;
  if (move.kind !== "tension") return "";
  const widening = byId(gear.tensions, move.tension).reach / byId(gear.tensions, tension).reach;
  const percent = Math.round(Math.abs(widening ** 2 - 1) * 100);
  return fill(widening > 1 ? words.tighter : words.slacker, { percent });
}

export function canLaunch({ dronesReady, droneSlotsLeft }: LullView): boolean {
  return dronesReady.length > 0 && droneSlotsLeft > 0;
}

/** A lull with no turn, no corner in trouble, no drone to launch and no overtime to answer for is ridden out unasked. */
export function isQuiet({ forecast }: JobSheet, lull: LullView): boolean {
  const safe = cornersAhead(lull, RIDE, []).filter(({ job }) => gaugeOf(job).word === "safe");
  return hasTrait(forecast, "ladder") && !lull.turn && !canLaunch(lull) && safe.length === 4;
}
