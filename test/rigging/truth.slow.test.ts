import { expect, test } from "vitest";
import { content } from "../../content/index.ts";
import { range, sumBy } from "../../shared/core/lists.ts";
import { BASE_LOADOUT } from "../../shared/core/loadout.ts";
import { Memo } from "../../shared/core/memo.ts";
import { stream } from "../../shared/core/random.ts";
import { unwrap } from "../../shared/core/result.ts";
import { releasedContent } from "../../shared/game/editions.ts";
import { applyNight, startNight } from "../../shared/rigging/night/apply.ts";
import { legalRig } from "../../shared/rigging/night/legality.ts";
import { nightMoves } from "../../shared/rigging/night/moves.ts";
import { viewNight } from "../../shared/rigging/night/view.ts";
import { marginWord, rigCost } from "../../shared/rigging/preview/margin.ts";
import { cornersAhead } from "../../shared/rigging/preview/prospect.ts";
import { sheetFor } from "../../shared/rigging/sheet.ts";
import { isCarried, loadoutFor } from "../../shared/workshop/loadout.ts";
import { week } from "./yard.ts";

// Thousands of nights, rigged and answered by chance. The oracles read the timeline and play the night again
// through `applyNight`, and share no code with the verdict or the lull.

const WEEKS = 12;
const NIGHTS_A_JOB = 40;
const FIRST_EDITION = releasedContent("72219e28892a439144857b88502a66ea5004d326f53856962c7f14b41cef768a");
const FALLS = ["overload", "anchor", "funnel", "flogging", "ponding"];
const RIDE = { kind: "ride" };

function someLoadout(random) {
  if (random.chance(0.3)) return BASE_LOADOUT;
  const owned = content.workshop.items.filter(({ id }) => id === "drone-slots" || random.chance(0.5));
  const levels = { ...Object.fromEntries(owned.map(({ id }) => [id, 1])), "drone-slots": random.int(1, 3) };
  const van = random.shuffled(owned.filter(isCarried)).slice(0, 3);
  return loadoutFor(
    content,
    levels,
    van.map(({ id }) => id),
  );
}

/** Leans to anchors near the bed, so that enough nights are won. */
function someRig(random, sheet) {
  const { yard, gear } = sheet;
  const [bed] = yard.beds;
  const far = ({ x, y }) =>
    Math.hypot(x - bed.x - bed.widthM / 2, y - bed.y - bed.depthM / 2) + random.between(0, 5);
  for (;;) {
    const anchors = yard.anchors.map((anchor) => [far(anchor), anchor.id]).sort(([a], [b]) => a - b);
    const rig = legalRig(sheet, {
      corners: anchors.slice(0, 4).map(([, anchor], index) => ({
        anchor,
        high: index % 2 === 0,
        fitting: random.weighted(gear.fittings, ({ holdsKn }) => holdsKn * holdsKn).id,
      })),
      tension: random.pick(gear.tensions).id,
      cloth: random.pick([{}, ...gear.cloths]).id,
      guyed: gear.props.some(({ effect }) => effect === "guy-wire") ? anchors[0][1] : undefined,
      drones: random
        .shuffled(gear.drones)
        .slice(0, random.int(0, gear.droneSlots))
        .map(({ id }) => id),
    });
    if (rig.ok) return rig.value;
  }
}

function someAnswer(random, { prospects, dronesReady, droneSlotsLeft }) {
  const move = random.chance(0.1) ? { kind: "cut" } : random.chance(0.3) ? RIDE : random.pick(prospects).move;
  const drones = random.shuffled(dronesReady).slice(0, random.int(0, droneSlotsLeft));
  const overtime = cornersAhead({ prospects }, move, drones).length === 4 && random.chance(0.6);
  return { type: "lull", move, overtime, drones };
}

function playOne(job, random) {
  const edition = random.chance(0.2) ? FIRST_EDITION : content;
  const circumstances = { job, loadout: someLoadout(random), past: [], freePulls: false, memo: new Memo() };
  const sheet = sheetFor(edition, circumstances);
  const rig = someRig(random, sheet);
  const context = { ...circumstances, wallet: rigCost(sheet.gear, rig) + random.pick([0, 10, 40, 200]) };
  const locked = unwrap(applyNight(edition, context, startNight(), { type: "lock-in", rig })).night;
  const attempt = (action) => applyNight(edition, context, locked, action);
  const { lull } = viewNight(edition, context, locked);
  const answer = lull && someAnswer(random, lull);
  const end = viewNight(edition, context, answer ? unwrap(attempt(answer)).night : locked);
  return { context, lull, answer, end, attempt, listed: () => nightMoves(edition, context, locked) };
}

function* nights() {
  for (const seed of range(WEEKS)) {
    for (const job of week(`truth ${seed}`)) {
      for (const turn of range(NIGHTS_A_JOB)) {
        const name = `week ${seed}, night ${job.posting.night}, turn ${turn}`;
        yield { name, turn, ...playOne(job, stream("truth", name)) };
      }
    }
  }
}

function checkInvoice({ name, context, end: { report, result } }, seen) {
  const { pay, spent, wallet } = result.invoice;
  expect([sumBy(report.lines, ({ amount }) => amount), report.opening], name).toEqual([pay, context.wallet]);
  expect(report.opening - spent + pay + report.writtenOff, name).toBe(wallet);
  expect(report.writtenOff === 0 || (report.writtenOff > 0 && wallet === 0), name).toBe(true);
  if (report.writtenOff > 0) seen("written off");
}

/** The first frame of the job from which too few corners, or too little garden, were left until knock-off. */
function lostFrom({ timeline }) {
  const job = timeline.frames.slice(0, content.rigging.model.jobSteps);
  // A frame's health is rounded, so one at the very edge could be either.
  const from = (edge) =>
    job.findLastIndex(({ holding, health }) => holding.filter(Boolean).length >= 3 && health >= edge) + 1;
  return { earliest: from(49.55), latest: from(49.45) };
}

function checkCause({ name, answer, end, attempt }, seen) {
  const { cause, won } = end.result;
  seen(cause);
  expect(["held", "limped", "steel"].includes(cause), name).toBe(won);
  if (won) return;
  const knockedOff = answer?.overtime && unwrap(attempt({ ...answer, overtime: false })).night.result;
  expect(cause === "overtime", name).toBe(Boolean(knockedOff?.won));
  if (knockedOff && !knockedOff.won) {
    expect(cause, name).toBe(knockedOff.cause);
    seen("lost before its overtime");
  }
  // Steel turns on the mean cover, which a timeline does not show.
  if (cause === "overtime" || end.sheet.beyondSaving) return;
  const { earliest, latest } = lostFrom(end);
  const { events, frames, lullStep } = end.timeline;
  const falls = events.filter(({ kind }, index) => kind === "let-go" && events[index + 1]?.by !== "drone");
  if (earliest === latest)
    expect(cause === "cut", name).toBe(answer?.move.kind === "cut" && latest === lullStep);
  if (cause === "cut") return;
  if (answer?.move.kind === "cut") seen("lost before its cut");
  const inTime = falls.filter(({ step }) => step <= latest);
  if (FALLS.includes(cause)) {
    const named = inTime.find(({ text }) => end.report.verdict.startsWith(text));
    const first = inTime.find(
      ({ corner }) => !frames[latest].holding[corner] && !wasRaised(events, corner, latest),
    );
    expect(named, name).toBeDefined();
    if (first) expect(named.step, name).toBeLessThanOrEqual(first.step);
  } else {
    expect(frames[earliest].health, name).toBeLessThan(50);
    if (falls.length > inTime.length) seen("lost before a corner went");
  }
}

function wasRaised(events, corner, step) {
  return events.some((event) => event.by === "hand" && event.corner === corner && event.step <= step);
}

/** Until a corner goes and throws its load on the rest, each load is within what the lull showed for that answer. */
function checkLull({ name, lull, answer, end: { timeline, rig } }, seen) {
  for (const { holdsKn } of lull.corners) expect(holdsKn.low, name).toBeLessThanOrEqual(holdsKn.high);
  const { events, frames, lullStep } = timeline;
  const fall = events.find(({ kind, step }) => kind === "let-go" && step >= lullStep);
  for (const ahead of cornersAhead(lull, answer.move, answer.drones)) {
    const { loadKn, holdsKn } = ahead[answer.overtime ? "overtime" : "job"];
    const corner = rig.corners.findIndex(({ anchor }) => anchor === ahead.anchor);
    const peakKn = Math.max(...frames.slice(lullStep, fall?.step).map(({ loadsKn }) => loadsKn[corner]));
    expect(holdsKn.low, name).toBeLessThanOrEqual(holdsKn.high);
    expect(peakKn, name).toBeLessThanOrEqual(loadKn.high);
    const word = marginWord(loadKn, holdsKn);
    if (word === "safe") expect(fall?.corner, name).not.toBe(corner);
    if (word === "over") expect(fall, name).toBeDefined();
    seen(word);
  }
}

function checkOffers({ name, turn, lull, end, attempt, listed }, seen) {
  if (lull.pastSaving) expect(end.result.won, name).toBe(false);
  if (lull.pastSaving) seen("past saving");
  // Each move is tried with one of its launches, as an answer costs a whole storm.
  const { drones: launch } = lull.prospects[turn % lull.prospects.length];
  const offered = lull.prospects
    .filter(({ drones }) => drones.join() === launch.join())
    .map(({ move, drones }) => ({
      type: "lull",
      move,
      drones,
      overtime: cornersAhead(lull, move, drones).length === 4 && lull.overtimeOffered,
    }));
  const refused = [...offered, ...(turn % 10 === 0 ? listed() : [])].filter((action) => !attempt(action).ok);
  expect(refused, name).toEqual([]);
}

test("over thousands of nights, invoices add up, causes come first, the lull is right and its offers are accepted", () => {
  const kinds = new Set();
  const seen = (kind) => kinds.add(kind);
  for (const night of nights()) {
    checkInvoice(night, seen);
    checkCause(night, seen);
    if (!night.lull) continue;
    checkLull(night, seen);
    checkOffers(night, seen);
  }
  expect([...kinds]).toEqual(
    expect.arrayContaining([
      ...["held", "limped", "steel", "overload", "anchor", "flogging", "overtime", "exposed", "cut"],
      ...["lost before its overtime", "lost before its cut", "lost before a corner went"],
      ...["written off", "past saving", "safe", "over"],
    ]),
  );
});
