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

/** The knot that a time is on its way to. Past the last, the first pair is carried on. */
function nextKnot(knots: readonly Knot[], time: number): number {
  for (let next = 1; next < knots.length; next++) if ((knots[next]?.at ?? time) >= time) return next;
  return 1;
}

/** A step's time on the knots' scale, which runs from the change to the job's end, and from 1 again in each squall. */
function timeOf({ jobSteps, overtimeSteps }: Model, changeStep: number, step: number): number {
  return step < jobSteps
    ? (step - changeStep) / (jobSteps - changeStep)
    : 1 + ((step - jobSteps) % overtimeSteps) / overtimeSteps;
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

/** How far each step falls from its crest, from 0 to 1. */
type Easing = (step: number) => number;

/** What shapes a storm's steps. It is a copy, since forecasts and draws come in many shapes, which makes reading them slow. */
interface Shaping {
  knots: readonly Knot[];
  stepCount: number;
  changeStep: number;
  dryFromStep: number;
  startHour: number;
  stepHours: number;
  /** The first blow's, the second's, and then each squall's. */
  gustsMs: number[];
  lateHarm: number;
  rain: number;
  slant: number;
  bearingAt: (time: number) => Bearing;
  sunAt: ReturnType<typeof sunOf> | null;
  easingAt: Easing;
}

function stepOf(model: Model, shaping: Shaping, step: number): WeatherStep {
  const { knots, gustsMs } = shaping;
  const time = timeOf(model, shaping.changeStep, step);
  const next = nextKnot(knots, time);
  const [from, to] = [at(knots, next - 1), at(knots, next)];
  const share = Math.max(0, (time - from.at) / (to.at - from.at));
  const first = lerp(from.first, to.first, share);
  const second = lerp(from.second, to.second, share);
  const squall = lerp(from.squall, to.squall, share);
  const harm = lerp(from.harm, to.harm, share);
  const squallMs = at(gustsMs, 2 + Math.max(0, Math.floor((step - model.jobSteps) / model.overtimeSteps)));
  const crestMs = first * at(gustsMs, 0) + second * at(gustsMs, 1) + squall * squallMs;
  // At the top of a blow the gust is the one that was drawn, with nothing taken off.
  const drop = Math.max(first, second, squall) === 1 ? 0 : model.gustiness * shaping.easingAt(step);
  const sun = shaping.sunAt?.(time);
  const slant = sun ? sun.slant : model.slantPerMs * crestMs;
  const bearing = shaping.bearingAt(time);
  return {
    hour: shaping.startHour + step * shaping.stepHours,
    windMs: crestMs * (1 - drop),
    crestMs,
    bearing,
    harm: time < model.lullAt ? harm : harm * shaping.lateHarm,
    rain: step < shaping.dryFromStep ? lerp(from.rain, to.rain, share) * shaping.rain : 0,
    harmBearing: sun?.bearing ?? bearing,
    slant: Math.round((slant * shaping.slant) / SLANT_GRAIN) * SLANT_GRAIN,
  };
}

/** Apart from `weatherOf`, since V8 throws away its compiled loop each time that it meets a draw of an older shape. */
function stepsOf(model: Model, shaping: Shaping): { steps: WeatherStep[]; totalHarm: number } {
  const steps: WeatherStep[] = [];
  let totalHarm = 0;
  while (steps.length < shaping.stepCount) {
    const step = stepOf(model, shaping, steps.length);
    steps.push(step);
    totalHarm += step.harm;
  }
  return { steps, totalHarm };
}

export function weatherOf(
  model: Model,
  forecast: Forecast,
  { values, gustSeed, laterSquallsMs = [] }: StormDraw,
  easingAt: Easing = (step) => noiseAt(gustSeed, step),
): Weather {
  const { jobSteps, overtimeSteps } = model;
  const stepHours = (forecast.endHour - forecast.startHour) / jobSteps;
  const changeStep = Math.round((values.changeHour - forecast.startHour) / stepHours);
  // A breeze has no lull and no overtime.
  const hasLull = hasTrait(forecast, "lull");
  const stepCount = jobSteps + (hasLull ? overtimeSteps * (1 + laterSquallsMs.length) : 0);
  const { steps, totalHarm } = stepsOf(model, {
    knots: hasLull ? model.profiles.storm : model.profiles.breeze,
    stepCount,
    changeStep,
    dryFromStep: hasTrait(forecast, "ladder") ? jobSteps : stepCount,
    startHour: forecast.startHour,
    stepHours,
    gustsMs: [values.firstGustMs, values.secondGustMs, values.squallGustMs, ...laterSquallsMs],
    lateHarm: forecast.lateHarm ?? 1,
    rain: forecast.rain,
    slant: forecast.slant,
    bearingAt: bearingsOf(model, forecast, values),
    sunAt: hasTrait(forecast, "falls") ? null : sunOf(model, forecast),
    easingAt,
  });
  return {
    steps,
    changeStep,
    lullStep: hasLull ? changeStep + Math.ceil(model.lullAt * (jobSteps - changeStep)) : null,
    blastStep: addBlast(steps, stepHours, forecast),
    endStep: jobSteps,
    squallSteps: overtimeSteps,
    stepHours,
    dose: (100 * values.harm) / totalHarm,
  };
}
