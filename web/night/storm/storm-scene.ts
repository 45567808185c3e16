import { at, byId } from "../../../shared/core/lists.ts";
import { lerp, turnDeg } from "../../../shared/core/maths.ts";
import { bracing, scaled } from "../../../shared/rigging/preview/margin.ts";
import { tiePoint } from "../../../shared/rigging/preview/sail.ts";
import { reachOf, shelteredPatch } from "../../../shared/rigging/preview/shelter.ts";
import { downwind } from "../../../shared/rigging/preview/windage.ts";
import type { JobSheet } from "../../../shared/rigging/schema/job.ts";
import type { LullAnswer, Rig } from "../../../shared/rigging/schema/rig.ts";
import type { Frame, Timeline } from "../../../shared/rigging/schema/storm.ts";
import type { Range } from "../../../shared/rigging/schema/yard.ts";
import type { Scene, SceneCorner } from "../yard/scene.ts";

export const STEPS_PER_SECOND = 8;

/** A storm as the server ran it. */
export interface Storm {
  sheet: JobSheet;
  rig: Rig;
  timeline: Timeline;
  answer: LullAnswer | null;
}

/** The weather between two steps. A position is a step with a fraction, and may lie past the last. */
export function frameAt({ frames }: Timeline, position: number): Frame {
  const step = Math.min(Math.floor(position), frames.length - 1);
  const from = at(frames, step);
  const to = frames[step + 1] ?? from;
  const between = (read: (frame: Frame) => number): number => lerp(read(from), read(to), position - step);
  return {
    ...from,
    windMs: between((it) => it.windMs),
    fromDeg: from.fromDeg + turnDeg(from.fromDeg, to.fromDeg) * (position - step),
    drift: { x: between((it) => it.drift.x), y: between((it) => it.drift.y) },
    flog: between((it) => it.flog),
    pondKg: between((it) => it.pondKg),
  };
}

export function sceneAt(
  { sheet, rig, timeline }: Storm,
  frame: Frame,
  position: number,
  seconds: number,
): Scene {
  const past = timeline.events.filter(({ step }) => step <= position);
  const ageOf = (step: number): number => (position - step) / STEPS_PER_SECOND;
  const corners = rig.corners.map(({ anchor, high }, index): SceneCorner => {
    const corner = { anchor, ...tiePoint(byId(sheet.yard.anchors, anchor), high) };
    const letGo = past.findLast((event) => event.kind === "let-go" && event.corner === index);
    return frame.holding[index] ? corner : { ...corner, looseSeconds: ageOf(letGo?.step ?? 0) };
  });
  const broken: Record<string, number> = {};
  for (const event of past) {
    if (event.kind === "broke" && event.thing) broken[event.thing] = ageOf(event.step);
    if (event.kind === "let-go" && event.part === "anchor")
      broken[at(corners, event.corner).anchor] = ageOf(event.step);
  }
  const holding = corners.filter((_, index) => frame.holding[index]);
  const reach = reachOf(
    sheet.gear,
    frame.tension === rig.tension ? rig : { tension: frame.tension, cloth: rig.cloth },
  );
  const isCut = past.some(({ kind }) => kind === "cut");
  return {
    ...frame,
    seconds,
    corners: isCut ? [] : corners,
    wind: downwind(frame.fromDeg),
    patch: holding.length >= 3 && !isCut ? shelteredPatch(holding, reach, frame.drift) : [],
    broken,
    guyed: rig.guyed,
  };
}

/** What would make a corner let go at this step: its fitting as worn, or its anchor. */
export function limitAt({ sheet, rig, timeline, answer }: Storm, corner: number, step: number): Range {
  const { gear, yard } = sheet;
  const { anchor, fitting } = at(rig.corners, corner);
  const refit = timeline.events.findLast(
    (it) => it.kind === "refit" && it.corner === corner && it.step <= step,
  );
  const byHand =
    refit && answer?.move.kind === "refit" && answer.move.anchor === anchor ? answer.move.fitting : fitting;
  const byDrone =
    refit?.kind === "refit" &&
    refit.by === "drone" &&
    gear.drones.find(({ effect }) => effect === "logistics");
  const newKn = byDrone ? byDrone.power : byId(gear.fittings, byHand).holdsKn;
  const wornKn = newKn * (1 - at(at(timeline.frames, step).wear, corner));
  const anchorKn = scaled(byId(yard.anchors, anchor).ratingKn, bracing(gear, rig, anchor));
  return { low: Math.min(wornKn, anchorKn.low), high: Math.min(wornKn, anchorKn.high) };
}
