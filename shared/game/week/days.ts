import { at } from "../../core/lists.ts";
import { BASE_LOADOUT, type Loadout } from "../../core/loadout.ts";
import { type Memo, recalled } from "../../core/memo.ts";
import type { Refused } from "../../core/result.ts";
import { refuse, unwrap } from "../../core/result.ts";
import { counted } from "../../core/words.ts";
import { startNight } from "../../rigging/night/apply.ts";
import type { NightContext } from "../../rigging/night/context.ts";
import type { Job } from "../../rigging/schema/job.ts";
import type { NightResult } from "../../rigging/schema/night.ts";
import { typicalRigCost } from "../../rigging/sheet.ts";
import { withTracks } from "../../rigging/tracks.ts";
import { startDay, startMarket } from "../../sale/day.ts";
import type { MarketContext } from "../../sale/legal.ts";
import type { WeekContent } from "../content.ts";
import { openPlan } from "../save.ts";
import type { WeekMode, WeekPlan, WeekState } from "./schema.ts";
import { tracksNamed } from "./stereo.ts";

// The order of a week: each day has a daytime and then, for as many nights as its plan has, a job.

const SUNDAY = 6;

export interface WeekOptions {
  mode: WeekMode;
  loadout?: Loadout;
  /** Plays only this night, from 1. */
  onlyNight?: number | null;
  loaded?: WeekState["loaded"];
}

/** The plan may be one that an earlier release dealt. */
export function startWeek(content: WeekContent, dealt: WeekPlan, options: WeekOptions): WeekState {
  const plan = unwrap(openPlan(dealt));
  const { mode, loadout = BASE_LOADOUT, loaded } = options;
  const { callout } = plan;
  const onlyNight = callout ? 1 : (options.onlyNight ?? null);
  const usualFloat = onlyNight ? content.week.oneNightFloat : content.week.float;
  const float = (callout?.float ?? usualFloat) + loadout.extraFloat;
  const week: WeekState = {
    kind: "week",
    mode,
    plan,
    loadout,
    onlyNight,
    day: 0,
    phase: "morning",
    float,
    wallet: float,
    broke: false,
    night: null,
    nights: [],
    market: startMarket(),
    ...(callout && { stereo: { tape: callout.track, playing: [callout.track] } }),
    ...(loaded && { loaded }),
  };
  return onlyNight ? endDaytime(content, { ...week, day: onlyNight - 1 }) : beginDay(content, week);
}

export function tonightsJob({ plan, day, broke }: WeekState): Job | null {
  return broke ? null : (plan.jobs[day] ?? null);
}

function beginDay(content: WeekContent, week: WeekState): WeekState {
  if (week.mode === "career") return { ...week, phase: "morning" };
  return week.day === week.plan.market.saleDay ? goDigging(content, week) : endDaytime(content, week);
}

export function goDigging(content: WeekContent, week: WeekState): WeekState {
  return { ...week, phase: "market", market: startDay(content, week.plan.market, week.market, week.day) };
}

export function endDaytime(content: WeekContent, week: WeekState): WeekState {
  return tonightsJob(week) ? { ...week, phase: "night", night: startNight() } : endDay(content, week);
}

/** Whether this night's invoice leaves too little for the jobs still to come. */
export function leavesBroke(content: WeekContent, week: WeekState, result: NightResult): boolean {
  const jobsRemain = week.onlyNight === null && result.night < week.plan.jobs.length;
  return jobsRemain && result.invoice.wallet < content.week.brokeBelow;
}

export function endNight(content: WeekContent, week: WeekState, result: NightResult): WeekState {
  const { wallet } = result.invoice;
  const broke = leavesBroke(content, week, result);
  return endDay(content, { ...week, wallet, broke, night: null, nights: [...week.nights, result] });
}

function endDay(content: WeekContent, week: WeekState): WeekState {
  if (week.day === SUNDAY || week.onlyNight !== null) return { ...week, phase: "done" };
  return beginDay(content, { ...week, day: week.day + 1 });
}

// What each system is told of the week around it.

/** A night that is settled keeps the tracks that it was worked to, whatever is playing since. */
export function nightContext(week: WeekState, settled = week.night?.result, memo?: Memo): NightContext {
  const { plan, day, loadout, wallet, nights, mode, stereo, loaded } = week;
  const tracks =
    loaded?.tracks ?? tracksNamed(week, (settled ? settled.story?.tracks : stereo?.playing) ?? []);
  const dealt = at(plan.jobs, day);
  const job = recalled(memo, "job", [dealt, ...tracks], () => withTracks(dealt, tracks));
  return { job, loadout, wallet, past: nights, freePulls: mode === "practice", memo };
}

export function marketContext(content: WeekContent, week: WeekState, memo?: Memo): MarketContext {
  const job = tonightsJob(week);
  return {
    plan: week.plan.market,
    wallet: week.wallet,
    reserve: job ? content.week.brokeBelow : 0,
    rigCost: job && typicalRigCost(content, job),
    extraBagSlots: week.loadout.extraBagSlots,
    memo,
  };
}

/** Why one night of this plan cannot be played alone, or null if it can. */
export function nightRefusal({ jobs }: WeekPlan, night: number | null): Refused | null {
  if (night === null || night <= jobs.length) return null;
  return refuse(
    "invalid-request",
    `night: this week has ${counted(jobs.length, "night")}, so there is no night ${night}.`,
  );
}
