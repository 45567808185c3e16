import { at, byId, sum, sumBy } from "../../../shared/core/lists.ts";
import { lerp, turnDeg } from "../../../shared/core/maths.ts";
import { comesThrough } from "../../../shared/rigging/preview/extras.ts";
import { bracing, scaled } from "../../../shared/rigging/preview/margin.ts";
import { tiesAt } from "../../../shared/rigging/preview/moved.ts";
import { tiePoint } from "../../../shared/rigging/preview/sail.ts";
import { reachOf, shelteredPatch } from "../../../shared/rigging/preview/shelter.ts";
import { downwind } from "../../../shared/rigging/preview/windage.ts";
import type { JobSheet } from "../../../shared/rigging/schema/job.ts";
import type { NightView } from "../../../shared/rigging/schema/night.ts";
import type { LullAnswer, LullMove, Rig } from "../../../shared/rigging/schema/rig.ts";
import type { Frame, StormEvent, Timeline } from "../../../shared/rigging/schema/storm.ts";
import type { Range } from "../../../shared/rigging/schema/yard.ts";
import type { Scene, SceneCorner, SceneExtra } from "../yard/scene.ts";

/** How fast things in the yard age: a post's fall, or a sail's flight. */
export const STEPS_PER_SECOND = 5;

/** A storm as the server ran it. */
export interface Storm {
  sheet: JobSheet;
  /** As it was locked in. */
  rig: Rig;
  timeline: Timeline;
  answer: LullAnswer | null;
  /** The moves made besides the answer's. A timeline says when a corner was refitted, and these say with what. */
  moves?: readonly LullMove[];
}

/** Null before lock-in. */
export function stormOf({ sheet, rig, timeline, result, knockOff }: NightView): Storm | null {
  // The view at knock-off has no list of moves, only the fittings that they have left.
  const fitted = knockOff?.rig.corners.map(
    ({ anchor, fitting }): LullMove => ({ kind: "refit", anchor, fitting }),
  );
  const moves = fitted ?? result?.story?.stays ?? [];
  return rig && timeline && { sheet, rig, timeline, answer: result?.lull ?? null, moves };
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
    harm: between((it) => it.harm),
    rain: between((it) => it.rain),
    drift: { x: between((it) => it.drift.x), y: between((it) => it.drift.y) },
    flog: between((it) => it.flog),
    pondKg: between((it) => it.pondKg),
  };
}

/** Whether an event leaves a corner flying. A branch takes one with no let-go. */
export function isLoss(event: StormEvent): event is StormEvent & { corner: number } {
  return (
    event.kind === "let-go" || (event.kind === "turn" && event.turn === "branch" && event.corner !== null)
  );
}

/** About how many steps of the hardest harm a night has, and how long before its end the last of it falls. */
const HARM_STEPS = 25;
const LAST_HARM_HOURS = 0.15;

/** An extra is battered by the harm that has reached it, but is not done for until no more is to come. */
function extrasAt(
  { sheet, timeline }: Storm,
  frame: Frame,
  step: number,
  ageOf: (step: number) => number,
): Record<string, SceneExtra> {
  const { frames, events } = timeline;
  const extras = sheet.yard.extras ?? [];
  const lateStep = events.find((event) => event.kind === "turn" && event.turn === "extra")?.step;
  const hasEnded = frame.hour >= sheet.forecast.endHour - LAST_HARM_HOURS;
  const soFar = Math.min(1, sumBy(frames.slice(0, step), ({ harm }) => harm) / HARM_STEPS);
  return Object.fromEntries(
    extras.map(({ id }, index) => {
      const sheltered = (frame.extras?.[index] ?? 100) / 100;
      const battered = comesThrough(sheet, sheltered) ? (1 - sheltered) * soFar : hasEnded ? 1 : soFar * 0.9;
      const isLate = lateStep !== undefined && index === extras.length - 1;
      return [id, isLate ? { battered, arrivedSeconds: ageOf(lateStep) } : { battered }];
    }),
  );
}

export function sceneAt(storm: Storm, frame: Frame, position: number, seconds: number): Scene {
  const { sheet, rig, timeline } = storm;
  const step = Math.min(Math.floor(position), timeline.frames.length - 1);
  const past = timeline.events.filter((event) => event.step <= step);
  const ageOf = (then: number): number => (position - then) / STEPS_PER_SECOND;
  const tied = tiesAt(rig, past, step).map(({ anchor, high }, index): SceneCorner => {
    const corner = { anchor, ...tiePoint(byId(sheet.yard.anchors, anchor), high) };
    const loss = past.findLast((event) => isLoss(event) && event.corner === index);
    if (!frame.holding[index]) return { ...corner, looseSeconds: ageOf(loss?.step ?? 0) };
    const loadKn = at(frame.loadsKn, index);
    const strain = frame.windMs > 0 ? loadKn / limitAt(storm, index, step).high : 0;
    // A scene's even share is a quarter, however few corners are left.
    const share = (loadKn / sum(frame.loadsKn)) * (frame.holding.filter(Boolean).length / 4);
    return { ...corner, share: share || 0.25, strain };
  });
  const broken: Record<string, number> = {};
  for (const event of past) {
    if (event.kind === "broke" && event.thing) broken[event.thing] = ageOf(event.step);
    // A drone may have caught it.
    if (
      isLoss(event) &&
      (event.kind !== "let-go" ||
        (event.part === "anchor" && !at(timeline.frames, event.step).holding[event.corner]))
    )
      broken[at(tiesAt(rig, past, event.step), event.corner).anchor] = ageOf(event.step);
  }
  const holding = tied.filter((_, index) => frame.holding[index]);
  const reach = reachOf(
    sheet.gear,
    frame.tension === rig.tension ? rig : { tension: frame.tension, cloth: rig.cloth },
  );
  const isCut = past.some(({ kind }) => kind === "cut");
  const turn = past.find((event) => event.kind === "turn");
  const befallen =
    turn && turn.corner !== null ? at(tiesAt(rig, past, turn.step), turn.corner).anchor : undefined;
  const lastLoss = past.findLast(isLoss);
  const blastStep = past.find(({ kind }) => kind === "blast")?.step;
  return {
    ...frame,
    seconds,
    corners: isCut ? [] : tied,
    bends: Object.fromEntries(
      holding.map(({ anchor, strain = 0 }, index) => [
        anchor,
        strain * (0.92 + 0.08 * Math.sin(seconds * 11 + index)),
      ]),
    ),
    extraStates: extrasAt(storm, frame, step, ageOf),
    branch: turn?.turn === "branch" && befallen ? { anchor: befallen, seconds: ageOf(turn.step) } : undefined,
    looseAnchor: turn?.turn === "loose" ? befallen : undefined,
    blastSeconds: blastStep === undefined ? undefined : ageOf(blastStep),
    wind: downwind(frame.fromDeg),
    tornBy: lastLoss && downwind(at(timeline.frames, lastLoss.step).fromDeg),
    dive: sheet.forecast.dive,
    patch: holding.length >= 3 && !isCut ? shelteredPatch(holding, reach, frame.drift) : [],
    broken,
    guyed: rig.guyed,
  };
}

/** What the fitting that a corner has at this step held when it was new. */
function fittingKn(
  { sheet, rig, timeline, answer, moves = [] }: Storm,
  corner: number,
  step: number,
): number {
  const { gear } = sheet;
  const { anchor, fitting } = at(tiesAt(rig, timeline.events, step), corner);
  const refits = timeline.events.flatMap((it) =>
    it.kind === "refit" && it.corner === corner && it.step <= step ? it.by : [],
  );
  const drone = refits.at(-1) === "drone" && gear.drones.find(({ effect }) => effect === "logistics");
  if (drone) return drone.power;
  const fitted = [answer?.move, ...moves].flatMap((move) =>
    move?.kind === "refit" && move.anchor === anchor ? move.fitting : [],
  );
  const byHand = refits.filter((by) => by === "hand").length;
  return byId(gear.fittings, fitted.slice(0, byHand).at(-1) ?? fitting).holdsKn;
}

/** What would make a corner let go at this step: its fitting as worn, or its anchor. */
export function limitAt(storm: Storm, corner: number, step: number): Range {
  const { sheet, rig, timeline } = storm;
  const { anchor } = at(tiesAt(rig, timeline.events, step), corner);
  // A step's load is met before that step's wear.
  const wear = Math.min(
    ...[Math.max(0, step - 1), step].map((it) => at(at(timeline.frames, it).wear, corner)),
  );
  const wornKn = fittingKn(storm, corner, step) * (1 - wear);
  const anchorKn = scaled(byId(sheet.yard.anchors, anchor).ratingKn, bracing(sheet.gear, rig, anchor));
  // The sheet shows an anchor as it is after working loose. Before then it held at least that.
  const loosensLater = timeline.events.some(
    (it) => it.kind === "turn" && it.turn === "loose" && it.corner === corner && it.step > step,
  );
  return {
    low: Math.min(wornKn, anchorKn.low),
    high: loosensLater ? wornKn : Math.min(wornKn, anchorKn.high),
  };
}
