import { type Memo, recalled } from "../../core/memo.ts";
import { hasTrait } from "../preview/traits.ts";
import type { HasRigging } from "../schema/content.ts";
import type { Night } from "../schema/night.ts";
import type { LullAnswer, LullMove, Rig } from "../schema/rig.ts";
import { type Circumstances, type History, sheetFor, trueRatings } from "../sheet.ts";
import { answerLull, makeMove } from "../storm/move.ts";
import { canStay, lastStep, runSquall, runTo, startStorm } from "../storm/run.ts";
import { type Scenario, type Site, type Storm, siteOf } from "../storm/state.ts";
import { backed } from "../weather/draws.ts";
import { type WeatherStep, weatherOf } from "../weather/weather.ts";

export interface NightContext extends Circumstances {
  /** Before the night's spending. */
  wallet: number;
  /** Lifts the limit on test pulls, as practice does. */
  freePulls: boolean;
  /** Keeps what one action works out for the next. */
  memo?: Memo;
}

export function siteFor(content: HasRigging, context: NightContext, night: Night): Site {
  const { memo, job, loadout, past } = context;
  return recalled(memo, "site", [content.rigging, job, loadout, past, night.inspected], () =>
    siteOf(content.rigging, sheetFor(content, context, night.inspected)),
  );
}

/** Null when there is no limit. */
export function pullsLeft({ job, freePulls }: NightContext, night: Night): number | null {
  return freePulls || job.rules.pulls === null ? null : job.rules.pulls - night.pullsUsed;
}

export function trueScenario(site: Site, context: History & { memo?: Memo }): Scenario {
  const { posting, secret } = context.job;
  const { model } = site.rigging;
  return {
    weather: recalled(context.memo, "weather", [model, context.job], () =>
      weatherOf(model, ...backed(posting.forecast, secret.storm, secret.turn)),
    ),
    ratings: trueRatings(context),
    turn: secret.turn,
  };
}

/** All that a player has said since lock-in: the lull's answer and, on a ladder, the move before each squall. */
export type Calls = LullAnswer & { stays?: LullMove[] };

export const RIDE: LullMove = { kind: "ride" };

export function callsIn({ calls, result }: Pick<Night, "calls" | "result">): Calls | null {
  return result ? result.lull && { ...result.lull, stays: result.story?.stays } : (calls ?? null);
}

type Watch = (storm: Storm, now: WeatherStep) => void;

/** A stretch of a storm in which the player has no say, and what they said just before it. */
export interface Leg {
  said: unknown[];
  run: (storm: Storm, watch?: Watch) => void;
}

function squallAfter(move: LullMove): Leg {
  return {
    said: [move],
    run: (storm, watch) => {
      if (!canStay(storm)) return;
      makeMove(storm, move);
      runSquall(storm, watch);
    },
  };
}

/** A night as far as its lull, or as far as the calls go if the lull is answered or there is none. */
export function legsOf({ site, scenario }: Storm, calls: Calls | null): Leg[] {
  const { lullStep, endStep } = scenario.weather;
  const firstBlow: Leg = { said: [], run: (storm, watch) => runTo(storm, lullStep ?? endStep, watch) };
  if (!calls) return [firstBlow];
  const hasLadder = hasTrait(site.sheet.forecast, "ladder");
  const secondBlow: Leg = {
    said: [calls.move, calls.drones, calls.overtime],
    run: (storm, watch) => {
      answerLull(storm, calls);
      runTo(storm, hasLadder ? endStep : lastStep(scenario, calls.overtime), watch);
    },
  };
  const stays = hasLadder ? (calls.stays ?? (calls.overtime ? [RIDE] : [])) : [];
  return [firstBlow, secondBlow, ...stays.map(squallAfter)];
}

export function playStorm(
  site: Site,
  scenario: Scenario,
  rig: Rig,
  calls: Calls | null,
  watch?: Watch,
): Storm {
  const storm = startStorm(site, scenario, rig);
  for (const { run } of legsOf(storm, calls)) run(storm, watch);
  return storm;
}
