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
/** The same for the bearing of a sun that walks. */
const SUN_GRAIN_DEG = 20;
const BLAST_STEPS = 3;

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
  blastStep: number | null;
  /** The first step of overtime, and how long each of its squalls is. */
  endStep: number;
  squallSteps: number;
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
  const squall = hasTrait(forecast, "ladder") ? second : bearingOf(values.fromDeg + 2 * values.veerDeg);
  return (time) => {
    if (time < 0) return before;
    if (time < model.lullAt) return first;
    return time < 1 ? second : squall;
  };
}

/** The sun's bearing and slant at each time on the knots' scale. */
function sunOf({ sun }: Model, forecast: Forecast): (time: number) => { bearing: Bearing; slant: number } {
  const fromDeg = forecast.sun?.fromDeg ?? { low: sun.fromDeg, high: sun.fromDeg };
  const slant = forecast.sun?.slant ?? { low: sun.slantAtChange, high: sun.slantAtEnd };
  let bearing = bearingOf(fromDeg.low);
  return (time) => {
    const walkedDeg =
      Math.round((Math.max(0, time) * (fromDeg.high - fromDeg.low)) / SUN_GRAIN_DEG) * SUN_GRAIN_DEG;
    if (bearing.fromDeg !== fromDeg.low + walkedDeg) bearing = bearingOf(fromDeg.low + walkedDeg);
    return { bearing, slant: lerp(slant.low, slant.high, time) };
  };
}

/** A blast takes over the wind for a few steps, and leaves whatever is falling as it was. */
function addBlast(steps: WeatherStep[], stepHours: number, { blast, startHour }: Forecast): number | null {
  if (!blast) return null;
  const firstStep = Math.round((blast.hour - startHour) / stepHours);
  const gust = { windMs: blast.gustMs, crestMs: blast.gustMs, bearing: bearingOf(blast.fromDeg) };
  for (const step of steps.slice(firstStep, firstStep + BLAST_STEPS)) Object.assign(step, gust);
  return firstStep;
}

/** `easingAt` is how far each step falls from its crest, from 0 to 1. */
export function weatherOf(
  model: Model,
  forecast: Forecast,
  { values, gustSeed, laterSquallsMs = [] }: StormDraw,
  easingAt: (gustSeed: number, step: number) => number = noiseAt,
): Weather {
  const { jobSteps, overtimeSteps } = model;
  const stepHours = (forecast.endHour - forecast.startHour) / jobSteps;
  const changeStep = Math.round((values.changeHour - forecast.startHour) / stepHours);
  const sunAt = hasTrait(forecast, "falls") ? null : sunOf(model, forecast);
  const hasLull = hasTrait(forecast, "lull");
  const dryFromStep = hasTrait(forecast, "ladder") ? jobSteps : Number.MAX_VALUE;
  const profile = profileOf(model, hasLull ? "storm" : "breeze", changeStep);
  const squallsMs = [values.squallGustMs, ...laterSquallsMs];
  const bearingAt = bearingsOf(model, forecast, values);
  const steps: WeatherStep[] = [];
  let totalHarm = 0;
  for (const knot of [...profile, ...laterSquallsMs.flatMap(() => profile.slice(jobSteps))]) {
    const { at: time, first, second, squall, rain } = knot;
    const step = steps.length;
    const squallMs = at(squallsMs, Math.max(0, Math.floor((step - jobSteps) / overtimeSteps)));
    const crestMs = first * values.firstGustMs + second * values.secondGustMs + squall * squallMs;
    // At the top of a blow the gust is the one that was drawn, with nothing taken off.
    const drop = Math.max(first, second, squall) === 1 ? 0 : model.gustiness * easingAt(gustSeed, step);
    const sun = sunAt?.(time);
    const slant = sun ? sun.slant : model.slantPerMs * crestMs;
    const bearing = bearingAt(time);
    const harm = time < model.lullAt ? knot.harm : knot.harm * (forecast.lateHarm ?? 1);
    totalHarm += harm;
    steps.push({
      hour: forecast.startHour + step * stepHours,
      windMs: crestMs * (1 - drop),
      crestMs,
      bearing,
      harm,
      rain: step < dryFromStep ? rain * forecast.rain : 0,
      harmBearing: sun?.bearing ?? bearing,
      slant: Math.round((slant * forecast.slant) / SLANT_GRAIN) * SLANT_GRAIN,
    });
  }
  const lullStep = hasLull ? changeStep + Math.ceil(model.lullAt * (jobSteps - changeStep)) : null;
  const dose = (100 * values.harm) / totalHarm;
  const blastStep = addBlast(steps, stepHours, forecast);
  return {
    steps,
    changeStep,
    lullStep,
    blastStep,
    endStep: jobSteps,
    squallSteps: overtimeSteps,
    stepHours,
    dose,
  };
}
