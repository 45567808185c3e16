import { at, minBy, sortBy } from "../../core/lists.ts";
import { roundTo } from "../../core/maths.ts";
import { type Memo, recalled } from "../../core/memo.ts";
import { type Refused, refuse } from "../../core/result.ts";
import { DOUBT_END_SHARE } from "../expectation.ts";
import { chanceUnder, limitGustMs, potAfter } from "../preview/ladder.ts";
import { bracing, scaled, spanOf } from "../preview/margin.ts";
import { afterMove } from "../preview/moved.ts";
import { fittingsTaken } from "../preview/stock.ts";
import type { KnockOffView, Night, Stay } from "../schema/night.ts";
import type { LullMove, Rig } from "../schema/rig.ts";
import type { Range } from "../schema/yard.ts";
import { squallLoadsKn } from "../storm/corner.ts";
import { makeMove, retiesOf } from "../storm/move.ts";
import { copyOf } from "../storm/run.ts";
import { brokenIn, costOfLosing } from "../storm/squall.ts";
import type { Corner, Site, Storm } from "../storm/state.ts";
import { within } from "../weather/draws.ts";
import type { Calls, NightContext } from "./context.ts";
import { cashRefusal, changesTo, lullCost, moveRefusal, type Pause } from "./legality.ts";
import { anchorKnown } from "./lull.ts";
import { stormSoFar } from "./watched.ts";

/** A move must raise the gust that the sail can take by this much to be listed. */
const LEAST_GAIN_MS = 0.3;

/** A night that has stopped at knock-off, or after a squall, with a rung of the ladder still to climb. */
export interface KnockOff extends Pause {
  storm: Storm;
  /** As the moves have left it. */
  rig: Rig;
  movesLeft: number;
  /** The fittings that have left the van tonight. */
  taken: string[];
  cash: number;
  /** What is known of the next squall's gust. */
  gustMs: Range;
}

export function knockOffOf(
  site: Site,
  context: NightContext,
  night: Night,
  rig: Rig,
  calls: Calls,
): KnockOff {
  const inputs = [site, rig, calls, context.wallet - night.spent];
  return recalled(context.memo, "knock-off", inputs, () => playToKnockOff(site, context, night, rig, calls));
}

function playToKnockOff(site: Site, context: NightContext, night: Night, rig: Rig, calls: Calls): KnockOff {
  const storm = stormSoFar(site, context, rig, calls);
  const { stakes, forecast } = site.sheet;
  const stays = calls.stays ?? [];
  const made = [calls.move, ...stays].filter(({ kind }) => kind !== "ride");
  const { values, laterSquallsMs = [] } = context.job.secret.storm;
  const trueMs = at([values.squallGustMs, ...laterSquallsMs], stays.length);
  return {
    storm,
    rig: made.reduce(afterMove, rig),
    movesLeft: (stakes?.moves ?? 0) - made.length,
    taken: fittingsTaken(rig, made),
    cash: context.wallet - night.spent,
    gustMs: stakes?.foresight ? { low: trueMs, high: trueMs } : at(forecast.squallsMs ?? [], stays.length),
    corners: storm.corners.map(({ anchor, state }) => ({ anchor: anchor.id, state })),
    // With the harm over, a corner taken across the yard would shrink the sail for nothing, and make every ladder easy.
    reties: retiesOf(storm).filter(({ anchor, to }) => anchor === to),
  };
}

export function stayRefusal(knockOff: KnockOff, move: LullMove): Refused | null {
  const { storm, movesLeft, taken, cash } = knockOff;
  const { gear } = storm.site.sheet;
  if (move.kind === "ride") return null;
  if (move.kind === "cut") return refuse("no-overtime", "A sail that is cut down cannot work overtime.");
  if (movesLeft === 0) return refuse("no-moves-left", "There is no time for another move tonight.");
  if (move.kind === "retie" && move.to !== move.anchor) {
    return refuse("no-retie", "Between squalls a corner can go up or down, but not to another anchor.");
  }
  return moveRefusal(gear, taken, knockOff, move) ?? cashRefusal(lullCost(gear, { move }), cash);
}

/** What a corner's anchor may hold, and the chance of each. One that has taken more than a bad one could is sound. */
function beliefsAbout(storm: Storm, rig: Rig, corner: Corner): { anchorKn: number; chance: number }[] {
  const known = anchorKnown(storm, rig, corner);
  const { doubt, ratingKn } = corner.anchor;
  if (!doubt) return [{ anchorKn: known.low, chance: 1 }];
  const bracedKn = scaled(ratingKn, bracing(storm.site.sheet.gear, rig, corner.anchor.id));
  const believed = (share: number): number => Math.max(known.low, within(bracedKn, share));
  const soundChance = known.low > within(bracedKn, DOUBT_END_SHARE) ? 1 : doubt.soundChance;
  return [
    { anchorKn: believed(1 - DOUBT_END_SHARE / 2), chance: soundChance },
    { anchorKn: believed(DOUBT_END_SHARE / 2), chance: 1 - soundChance },
  ].filter(({ chance }) => chance > 0);
}

interface Weighed {
  stay: Stay;
  chance: number;
  /** The gust that the sail can be expected to take. */
  limitMs: number;
  atRisk: number;
}

/** No secret goes into this but the bearing, which the second blow has shown. */
function weigh({ storm: paused, rig, gustMs }: KnockOff, move: LullMove): Weighed {
  const storm = copyOf(paused);
  makeMove(storm, move);
  const { rigging, sheet } = storm.site;
  const { squallGustMs } = sheet.forecast.odds;
  const span = gustMs.high > gustMs.low ? gustMs : squallGustMs;
  const [loadsKn, spanLoadsKn] = [squallLoadsKn(storm, gustMs), squallLoadsKn(storm, span)];
  const corners = storm.corners.map((corner, index) => {
    const fittingKn = corner.holdsKn * (1 - corner.wear);
    const limits = beliefsAbout(storm, rig, corner).map(({ anchorKn, chance }) => ({
      limitMs: limitGustMs(at(spanLoadsKn, index), span, Math.min(fittingKn, anchorKn)),
      holdsKn: Math.min(fittingKn, anchorKn),
      chance,
    }));
    return { corner, fittingKn, limits };
  });
  // The corners share one gust, but each doubtful anchor is a throw of its own.
  let ways = [{ limitMs: Number.MAX_VALUE, chance: 1 }];
  for (const { limits } of corners) {
    ways = ways.flatMap((way) =>
      limits.map(({ limitMs, chance }) => ({
        limitMs: Math.min(way.limitMs, limitMs),
        chance: way.chance * chance,
      })),
    );
  }
  const chance = ways.reduce((total, way) => total + way.chance * chanceUnder(gustMs, way.limitMs), 0);
  const weakest = minBy(corners, ({ limits }) => at(limits, limits.length - 1).limitMs) ?? at(corners, 0);
  const { anchor, fitting } = weakest.corner;
  const tearsOut = weakest.limits.some(({ holdsKn }) => holdsKn < weakest.fittingKn);
  return {
    stay: {
      move,
      cost: lullCost(sheet.gear, { move }),
      corners: corners.map(({ corner, limits }, index) => ({
        anchor: corner.anchor.id,
        loadKn: spanOf([at(loadsKn, index).low], [at(loadsKn, index).high]),
        holdsKn: spanOf(limits.map(({ holdsKn }) => roundTo(holdsKn, 2))),
      })),
      odds: rigging.deck?.odds.find(({ from }) => roundTo(chance, 4) >= from)?.words ?? "",
    },
    chance,
    limitMs: ways.reduce((total, way) => total + way.chance * way.limitMs, 0),
    atRisk: costOfLosing(storm.site, { anchor, price: fitting.price, tearsOut }, brokenIn(storm)),
  };
}

export function viewKnockOff(knockOff: KnockOff, memo?: Memo): KnockOffView {
  return recalled(memo, "stays", [knockOff], () => weighStays(knockOff));
}

function weighStays(knockOff: KnockOff): KnockOffView {
  const { storm, rig, movesLeft, gustMs, reties = [] } = knockOff;
  const { gear, stakes } = storm.site.sheet;
  if (!stakes || !storm.overtime) throw new Error("Only a job with a ladder has a knock-off");
  const { squalls } = storm.overtime;
  const legal = [...changesTo(gear, rig), ...reties].filter((move) => !stayRefusal(knockOff, move));
  const [asItIs, ...moved] = legal.map((move) => weigh(knockOff, move));
  if (!asItIs) throw new Error("Staying as it is is always legal");
  const gains = moved.filter(
    ({ limitMs, chance }) => limitMs >= asItIs.limitMs + LEAST_GAIN_MS && chance >= asItIs.chance,
  );
  const bestFirst = sortBy(
    sortBy(gains, ({ stay }) => stay.cost),
    ({ limitMs }) => -limitMs,
  );
  const blown = storm.scenario.weather.steps.slice(0, storm.step).map(({ windMs }) => windMs);
  return {
    squalls,
    pot: potAfter(stakes, squalls),
    nextPot: potAfter(stakes, squalls + 1),
    gustMs,
    peakGustMs: roundTo(Math.max(...blown), 1),
    rig,
    takenKn: storm.corners.map(({ provenKn }) => roundTo(provenKn, 2)),
    atRisk: asItIs.atRisk,
    movesLeft,
    stays: [asItIs, ...bestFirst].map(({ stay }) => stay),
  };
}
