import { at, byId, sortBy } from "../../core/lists.ts";
import { marginWord, scaled, spanOf } from "../preview/margin.ts";
import { worstStrainOf } from "../preview/prospect.ts";
import { hasTrait } from "../preview/traits.ts";
import type { CornerAhead, LullView, Prospect } from "../schema/night.ts";
import type { LullMove, Rig } from "../schema/rig.ts";
import type { Forecast } from "../schema/storm.ts";
import { launch } from "../storm/drones.ts";
import { plantGarden } from "../storm/garden.ts";
import { makeMove } from "../storm/move.ts";
import { copyOf, lastStep, runTo } from "../storm/run.ts";
import { bareLawn, type Site, type Storm } from "../storm/state.ts";
import { drawOfStrength } from "../weather/draws.ts";
import { type Weather, weatherOf } from "../weather/weather.ts";
import { anchorKnown, type LullFacts } from "./lull.ts";
import { lullAnswers } from "./moves.ts";

// The rest of the night, run by the storm's own rules on the narrowed forecast. No secret goes into it.

/**
 * The mildest and the wildest storm still forecast, at each edge of the wind's swing. The pattern of the gusts is a
 * secret, so the mildest eases all that it can between the tops of its blows, and the wildest not at all.
 */
function weathersAhead({ site }: Storm, forecast: Forecast): Weather[] {
  const { model } = site.rigging;
  return [0, 1].flatMap((strength) =>
    [0, 1].map((swing) => {
      const draw = drawOfStrength(forecast, strength, swing);
      return weatherOf(model, forecast, draw, () => 1 - strength);
    }),
  );
}

/** Each corner's peak load, and what its fitting is worn down to, at knock-off and again after the squall. */
type Trial = Record<"job" | "overtime", { peakKn: number; fittingKn: number }[]>;

/** The sail once these moves are made, over a bare lawn and with nothing able to break. */
function afterMoves(paused: Storm, moves: readonly LullMove[]): Storm {
  const storm = copyOf(paused, plantGarden([]));
  storm.site = bareLawn(paused.site);
  for (const move of moves) makeMove(storm, move);
  for (const corner of storm.corners) {
    corner.holdsKn = Number.MAX_VALUE;
    corner.limitKn = Number.MAX_VALUE;
    corner.peakKn = 0;
  }
  return storm;
}

function runOn(moved: Storm, weather: Weather, drones: string[]): Trial {
  const storm = copyOf(moved);
  storm.scenario = { weather, ratings: null };
  launch(storm, drones);
  const readTo = (overtime: boolean): Trial["job"] =>
    runTo(storm, lastStep(storm.scenario, overtime)).corners.map(({ peakKn, fitting, wear }) => ({
      peakKn,
      fittingKn: fitting.holdsKn * (1 - wear),
    }));
  const job = readTo(false);
  if (storm.overtime) for (const corner of storm.corners) corner.peakKn = 0;
  return { job, overtime: readTo(true) };
}

function cornerAfter(
  paused: Storm,
  rig: Rig,
  index: number,
  move: LullMove,
  trials: readonly Trial[],
): CornerAhead {
  const { rigging, sheet } = paused.site;
  const corner = at(paused.corners, index);
  const isNew = move.kind === "refit" && move.anchor === corner.anchor.id;
  const { breakaway } = isNew ? byId(sheet.gear.fittings, move.fitting) : corner.fitting;
  const isMoved = move.kind === "retie" && move.anchor === corner.anchor.id && move.to !== move.anchor;
  const tied = isMoved ? { anchor: byId(sheet.yard.anchors, move.to), provenKn: 0 } : corner;
  const limitKn = scaled(anchorKnown(paused, rig, tied), breakaway ? rigging.model.letGo.breakawayShare : 1);
  const stretch = (until: keyof Trial): CornerAhead["job"] => {
    const ends = trials.map((trial) => at(trial[until], index));
    const holds = (anchorKn: number): number[] => ends.map(({ fittingKn }) => Math.min(fittingKn, anchorKn));
    return {
      loadKn: spanOf(ends.map(({ peakKn }) => peakKn)),
      holdsKn: spanOf(holds(limitKn.low), holds(limitKn.high)),
    };
  };
  return { anchor: tied.anchor.id, job: stretch("job"), overtime: stretch("overtime") };
}

/** Every set of the drones that ease a load, as far as the slots go, smallest first. */
function launchesOf({ sheet }: Site, { dronesReady, droneSlotsLeft }: LullFacts): string[][] {
  const easing = dronesReady.filter((id) => {
    const { effect } = byId(sheet.gear.drones, id);
    return (
      effect === "decoy" ||
      effect === "disruptor" ||
      (effect === "bomber" && hasTrait(sheet.forecast, "settles"))
    );
  });
  const sets: string[][] = [[]];
  for (const id of easing) sets.push(...sets.map((set) => [...set, id]));
  return sortBy(
    sets.filter(({ length }) => length <= droneSlotsLeft),
    ({ length }) => length,
  );
}

function prospectsWith(
  paused: Storm,
  rig: Rig,
  weathers: Weather[],
  moves: LullMove[],
  drones: string[],
): Prospect[] {
  const trialsOf = (made: LullMove[]): Trial[] => {
    const moved = afterMoves(paused, made);
    return weathers.map((weather) => runOn(moved, weather, drones));
  };
  const holding = paused.corners.filter(({ state }) => state === "holding").map(({ anchor }) => anchor.id);
  // A new fitting on a corner that holds changes no other, so one set of trials tries it on them all.
  const swaps = new Map<string, Trial[]>();
  return moves.map((move) => {
    const isSwap = move.kind === "refit" && holding.includes(move.anchor);
    if (isSwap && !swaps.has(move.fitting))
      swaps.set(move.fitting, trialsOf(holding.map((anchor) => ({ ...move, anchor }))));
    const trials = (isSwap && swaps.get(move.fitting)) || trialsOf([move]);
    const changed = !("anchor" in move) ? holding : [move.anchor, ...(isSwap ? [] : holding)];
    const corners = paused.corners.flatMap(({ anchor }, index) =>
      changed.includes(anchor.id) ? cornerAfter(paused, rig, index, move, trials) : [],
    );
    return { move, drones, corners };
  });
}

/** A new fitting must take at least this share off a corner's strain to be worth its price, unless that makes it safe. */
const LEAST_GAIN = 0.05;

/** A refit gains nothing on a corner that is safe through the squall already, or that would go as surely with it. */
function gains({ move, corners }: Prospect, riding: Prospect): boolean {
  const before = move.kind === "refit" && riding.corners.find(({ anchor }) => anchor === move.anchor);
  if (!before) return true;
  const after = at(corners, 0);
  if (worstStrainOf(before) <= 1 || marginWord(after.job.loadKn, after.job.holdsKn) === "over") return false;
  return worstStrainOf(after) <= Math.max(1, worstStrainOf(before) * (1 - LEAST_GAIN));
}

/** The lull as it is shown, for a storm paused there. `cash` is what is left for a refit. */
export function withProspects(
  paused: Storm,
  rig: Rig,
  forecast: Forecast,
  facts: LullFacts,
  cash: number,
): LullView {
  const weathers = weathersAhead(paused, forecast);
  const riding = at(prospectsWith(paused, rig, weathers, [{ kind: "ride" }], []), 0).corners;
  const safe = riding.filter((corner) => worstStrainOf(corner) <= 1).map(({ anchor }) => anchor);
  const moves = lullAnswers(paused.site.sheet.gear, rig, facts, cash).flatMap(({ move, overtime }) =>
    overtime || move.kind === "cut" || (move.kind === "refit" && safe.includes(move.anchor)) ? [] : move,
  );
  const byLaunch = launchesOf(paused.site, facts).map((drones) =>
    prospectsWith(paused, rig, weathers, moves, drones),
  );
  const isOffered = moves.map((_, move) => byLaunch.some((each) => gains(at(each, move), at(each, 0))));
  const prospects = byLaunch.flatMap((each) => each.filter((_, move) => isOffered[move]));
  const mostUp = Math.max(...prospects.map(({ corners }) => corners.length));
  // Scaling the first blow cannot allow for a drone that has since come down, or for the deck's swings and ponds.
  const corners = facts.corners.map((corner) => {
    const ahead = (rig.drones || facts.reties) && riding.find(({ anchor }) => anchor === corner.anchor);
    return ahead ? { ...corner, aheadKn: ahead.job.loadKn, squallKn: ahead.overtime.loadKn } : corner;
  });
  return {
    ...facts,
    corners,
    pastSaving: mostUp < paused.site.rigging.rules.winCorners,
    prospects,
  };
}
