import { at, byId } from "../../core/lists.ts";
import { ok, type Refused, type Result, refuse } from "../../core/result.ts";
import { counted, dollars, listed } from "../../core/words.ts";
import { isSameMove } from "../preview/prospect.ts";
import { anticlockwise, isAdjustable, isConvex, sharesGroup } from "../preview/sail.ts";
import { fittingsOn, fittingsTaken, overdrawn } from "../preview/stock.ts";
import type { Gear, JobSheet } from "../schema/job.ts";
import type { LullAnswer, LullMove, Rig, RigCorner, Tension } from "../schema/rig.ts";
import type { LullFacts } from "./lull.ts";

function anchorRefusal({ yard }: JobSheet, rig: Rig): Refused | null {
  const ids = rig.corners.map(({ anchor }) => anchor);
  const unknown = ids.find((id) => !yard.anchors.some((anchor) => anchor.id === id));
  if (unknown !== undefined) return refuse("unknown-anchor", `This yard has no anchor "${unknown}".`);
  if (ids.length !== 4 || new Set(ids).size !== 4) {
    return refuse("repeated-anchor", "A sail needs four different anchors.");
  }
  const grouped = ids.map((id) => byId(yard.anchors, id)).filter(({ group }) => group);
  if (!sharesGroup(grouped)) return null;
  const places = listed(grouped.map(({ id }) => id));
  return refuse(
    "repeated-anchor",
    `There is one ${at(grouped, 0).name.toLowerCase()}: it cannot be at ${places}.`,
  );
}

function fittingRefusal(gear: Gear, fittings: readonly string[]): Refused | null {
  const unknown = fittings.find((id) => !gear.fittings.some((fitting) => fitting.id === id));
  if (unknown !== undefined) return refuse("unknown-fitting", `There is no fitting "${unknown}" in the van.`);
  const short = overdrawn(gear, fittings);
  if (!short) return null;
  return refuse(
    "out-of-stock",
    `The van has ${counted(short.left ?? 0, short.name.toLowerCase())} for tonight.`,
  );
}

function tensionRefusal(gear: Gear, tensions: readonly Tension[]): Refused | null {
  const missing = tensions.find((tension) => !gear.tensions.some(({ id }) => id === tension));
  return missing ? refuse("tension-unavailable", `The cloth cannot be set ${missing} this week.`) : null;
}

function kitRefusal({ props, cloths }: Gear, rig: Rig): Refused | null {
  const lacks = (effect: string): boolean => !props.some((prop) => prop.effect === effect);
  if (rig.cloth !== undefined && !cloths.some(({ id }) => id === rig.cloth)) {
    return refuse("kit-not-in-van", `There is no cloth "${rig.cloth}" in the van.`);
  }
  if (lacks("turnbuckles") && rig.corners.some(({ tension }) => tension !== undefined)) {
    return refuse("kit-not-in-van", "It takes turnbuckles to tension one corner by itself.");
  }
  if (rig.guyed === undefined) return null;
  if (lacks("guy-wire")) return refuse("kit-not-in-van", "There is no guy wire in the van.");
  const onCorner = rig.corners.some(({ anchor }) => anchor === rig.guyed);
  return onCorner ? null : refuse("not-a-corner", "The guy wire must brace one of the sail's four anchors.");
}

function droneRefusal(gear: Gear, launches: readonly string[]): Refused | null {
  for (const id of launches) {
    const drone = gear.drones.find((candidate) => candidate.id === id);
    if (!drone) return refuse("unknown-drone", `There is no drone "${id}" on the van.`);
    if (drone.rechargingNights > 0) {
      return refuse(
        "drone-recharging",
        `The ${drone.name} needs ${counted(drone.rechargingNights, "more night")} on the charger.`,
      );
    }
  }
  if (new Set(launches).size < launches.length) return refuse("drone-flown", "A drone flies once a night.");
  if (launches.length <= gear.droneSlots) return null;
  return refuse("no-drone-slot", `The van can launch ${counted(gear.droneSlots, "drone")} a night.`);
}

/** Leaves out what means nothing, so that one rig has one form. */
function tidyCorner({ yard }: JobSheet, { anchor, high, fitting, tension }: RigCorner): RigCorner {
  return {
    anchor,
    high: high && isAdjustable(byId(yard.anchors, anchor)),
    fitting,
    ...(tension && { tension }),
  };
}

/** The rig with its corners anticlockwise, if it can be hung from what the sheet lists. Cost is not checked. */
export function legalRig(sheet: JobSheet, rig: Rig): Result<Rig> {
  const { gear, yard } = sheet;
  const refusal =
    anchorRefusal(sheet, rig) ??
    fittingRefusal(gear, fittingsOn(rig.corners)) ??
    tensionRefusal(gear, [rig.tension, ...rig.corners.flatMap(({ tension }) => tension ?? [])]) ??
    kitRefusal(gear, rig) ??
    droneRefusal(gear, rig.drones ?? []);
  if (refusal) return refusal;
  const outline = anticlockwise(
    rig.corners.map((corner) => ({ ...byId(yard.anchors, corner.anchor), corner })),
  );
  if (!isConvex(outline))
    return refuse("not-convex", "Those four anchors make a dart or a triangle, not a sail.");
  const { tension, cloth, guyed, drones } = rig;
  const corners = outline.map(({ corner }) => tidyCorner(sheet, corner));
  return ok({
    corners,
    tension,
    ...(cloth && { cloth }),
    ...(guyed && { guyed }),
    ...(drones?.length ? { drones } : {}),
  });
}

export function cashRefusal(cost: number, cash: number): Refused | null {
  return cost > cash
    ? refuse("not-enough-cash", `That costs ${dollars(cost)}, and you have ${dollars(cash)}.`)
    : null;
}

export function lullCost(gear: Gear, { move }: Pick<LullAnswer, "move">): number {
  return move.kind === "refit" ? byId(gear.fittings, move.fitting).price : 0;
}

/** What a move's legality rests on, at the lull or at knock-off. */
export interface Pause {
  corners: readonly Pick<LullFacts["corners"][number], "anchor" | "state">[];
  reties?: LullFacts["reties"];
}

function retieRefusal(
  { reties }: Pause,
  state: Pause["corners"][number]["state"],
  move: LullMove,
): Refused | null {
  if (!reties) return refuse("no-retie", "A corner cannot be re-tied in a Classic week.");
  if (state === "blown")
    return refuse("no-retie", "That corner's fitting has gone. It needs a new one first.");
  if (reties.some((legal) => isSameMove(legal, move))) return null;
  return refuse(
    "no-retie",
    "That corner can go only to a free, standing anchor that leaves the sail four corners.",
  );
}

/** `taken` are the fittings that have left the van tonight. */
export function moveRefusal(
  gear: Gear,
  taken: readonly string[],
  pause: Pause,
  move: LullMove,
): Refused | null {
  if (move.kind === "tension") return tensionRefusal(gear, [move.tension]);
  if (move.kind === "ride" || move.kind === "cut") return null;
  const corner = pause.corners.find(({ anchor }) => anchor === move.anchor);
  if (!corner) return refuse("not-a-corner", `The sail has no corner on "${move.anchor}".`);
  if (move.kind === "retie") return retieRefusal(pause, corner.state, move);
  if (corner.state === "torn-out")
    return refuse("anchor-gone", "That anchor has torn out. There is nothing to tie to.");
  return fittingRefusal(gear, [...taken, move.fitting]);
}

function overtimeRefusal(lull: LullFacts, { move, overtime }: LullAnswer): Refused | null {
  if (!overtime) return null;
  if (move.kind === "cut") return refuse("no-overtime", "A sail that is cut down cannot work overtime.");
  const whole = lull.corners.every(
    ({ anchor, state }) => state === "holding" || ("anchor" in move && move.anchor === anchor),
  );
  return whole ? null : refuse("no-overtime", "Overtime needs all four corners up.");
}

export function lullRefusal(
  gear: Gear,
  rig: Rig,
  lull: LullFacts,
  answer: LullAnswer,
  cash: number,
): Refused | null {
  return (
    moveRefusal(gear, fittingsTaken(rig, []), lull, answer.move) ??
    overtimeRefusal(lull, answer) ??
    droneRefusal(gear, [...(rig.drones ?? []), ...(answer.drones ?? [])]) ??
    cashRefusal(lullCost(gear, answer), cash)
  );
}

/** Riding it out, each other tension and each refit, legal or not. */
export function changesTo(gear: Gear, rig: Rig): LullMove[] {
  const retensioned = gear.tensions.filter(({ id }) =>
    rig.corners.some(({ tension }) => (tension ?? rig.tension) !== id),
  );
  return [
    { kind: "ride" },
    ...retensioned.map(({ id }): LullMove => ({ kind: "tension", tension: id })),
    ...rig.corners.flatMap(({ anchor }) =>
      gear.fittings.map(({ id }): LullMove => ({ kind: "refit", anchor, fitting: id })),
    ),
  ];
}
