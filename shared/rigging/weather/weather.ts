import { at } from "../../core/lists.ts";
import { lerp } from "../../core/maths.ts";
import { noiseAt } from "../../core/random.ts";
import { hasTrait } from "../preview/traits.ts";
import { downwind } from "../preview/windage.ts";
import type { OddsValues, StormDraw } from "../schema/job.ts";
import type { Knot, Model } from "../schema/model.ts";
import type { Forecast } from "../schema/storm.ts";
import type { Point } from "../schema/yard.ts";

/** A slant is kept to this grain, so that the sheltered patch moves a few times a night, not every step. */
const SLANT_GRAIN = 0.05;

/** A bearing, and the unit vector that its wind blows along. */
export interface Bearing extends Point {
  fromDeg: number;
}

export interface WeatherStep {
  hour: number;
  windMs: number;
  /** The wind with its gusts smoothed over. */
  crestMs: number;
  /** The same object for as long as the wind holds its bearing. */
  bearing: Bearing;
  /** Hail, ice or sun, from 0 to 1. */
  harm: number;
  rain: number;
  /** The way that the harm drifts, and how far for each metre of its fall. */
  harmBearing: Bearing;
  slant: number;
}

/** One storm, through the job and on through overtime. */
export interface Weather {
  steps: WeatherStep[];
  changeStep: number;
  /** The first step after the lull, or null for a night with none. */
  lullStep: number | null;
  /** The first step of overtime. */
  endStep: number;
  stepHours: number;
  /** The health that one step of full harm takes from a plant with no shelter. */
  dose: number;
}

function knotBetween(from: Knot, to: Knot, time: number): Knot {
  const share = Math.max(0, (time - from.at) / (to.at - from.at));
  return {
    at: time,
    first: lerp(from.first, to.first, share),
    second: lerp(from.second, to.second, share),
    squall: lerp(from.squall, to.squall, share),
    harm: lerp(from.harm, to.harm, share),
    rain: lerp(from.rain, to.rain, share),
  };
}

/** A storm's shape at each step, stretched from its change to the job's end. A breeze has no overtime. */
function profileOf(model: Model, name: keyof Model["profiles"], changeStep: number): Knot[] {
  const { jobSteps, overtimeSteps } = model;
  const knots = model.profiles[name];
  const steps = jobSteps + (name === "storm" ? overtimeSteps : 0);
  const profile: Knot[] = [];
  let next = 1;
  for (let step = 0; step < steps; step++) {
    const time =
      step < jobSteps ? (step - changeStep) / (jobSteps - changeStep) : 1 + (step - jobSteps) / overtimeSteps;
    while (next < knots.length && at(knots, next).at < time) next++;
    // Past the last knot, the first pair is carried on.
    const to = next < knots.length ? next : 1;
    profile.push(knotBetween(at(knots, to - 1), at(knots, to), time));
  }
  return profile;
}

function bearingOf(fromDeg: number): Bearing {
  const { x, y } = downwind(fromDeg);
  return { fromDeg, x, y };
}

/** The bearing at each time on the knots' scale. The wind swings at the change, the lull and the job's end. */
function bearingsOf(model: Model, forecast: Forecast, values: OddsValues): (time: number) => Bearing {
  const before = bearingOf(forecast.beforeDeg);
  const first = bearingOf(values.fromDeg);
  const second = bearingOf(values.fromDeg + values.veerDeg);
  const squall = bearingOf(values.fromDeg + 2 * values.veerDeg);
  return (time) => {
    if (time < 0) return before;
    if (time < model.lullAt) return first;
    return time < 1 ? second : squall;
  };
}

/** `easingAt` is how far each step falls from its crest, from 0 to 1. */
export function weatherOf(
  model: Model,
  forecast: Forecast,
  { values, gustSeed }: StormDraw,
  easingAt: (gustSeed: number, step: number) => number = noiseAt,
): Weather {
  const { jobSteps } = model;
  const stepHours = (forecast.endHour - forecast.startHour) / jobSteps;
  const changeStep = Math.round((values.changeHour - forecast.startHour) / stepHours);
  const sun = hasTrait(forecast, "falls") ? null : bearingOf(model.sun.fromDeg);
  const hasLull = hasTrait(forecast, "lull");
  const profile = profileOf(model, hasLull ? "storm" : "breeze", changeStep);
  const bearingAt = bearingsOf(model, forecast, values);
  const steps: WeatherStep[] = [];
  let totalHarm = 0;
  for (const { at: time, first, second, squall, harm, rain } of profile) {
    const step = steps.length;
    const crestMs = first * values.firstGustMs + second * values.secondGustMs + squall * values.squallGustMs;
    // At the top of a blow the gust is the one that was drawn, with nothing taken off.
    const drop = Math.max(first, second, squall) === 1 ? 0 : model.gustiness * easingAt(gustSeed, step);
    const slant = sun
      ? lerp(model.sun.slantAtChange, model.sun.slantAtEnd, time)
      : model.slantPerMs * crestMs;
    const bearing = bearingAt(time);
    totalHarm += harm;
    steps.push({
      hour: forecast.startHour + step * stepHours,
      windMs: crestMs * (1 - drop),
      crestMs,
      bearing,
      harm,
      rain: rain * forecast.rain,
      harmBearing: sun ?? bearing,
      slant: Math.round((slant * forecast.slant) / SLANT_GRAIN) * SLANT_GRAIN,
    });
  }
  const lullStep = hasLull ? changeStep + Math.ceil(model.lullAt * (jobSteps - changeStep)) : null;
  return { steps, changeStep, lullStep, endStep: jobSteps, stepHours, dose: (100 * values.harm) / totalHarm };
}
