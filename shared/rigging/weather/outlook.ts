import { at, sumBy } from "../../core/lists.ts";
import { clamp, roundTo, wrapDeg } from "../../core/maths.ts";
import { middleOf } from "../preview/margin.ts";
import type { RiggingContent } from "../schema/content.ts";
import type { JobSheet } from "../schema/job.ts";
import type { Outlook } from "../schema/storm.ts";
import type { Point } from "../schema/yard.ts";
import { drawAt, drawOfStrength } from "./draws.ts";
import { type Weather, type WeatherStep, weatherOf } from "./weather.ts";

const STEPS_PER_CHART_POINT = 2;
const DRIFT_SAMPLES = 6;
/** Halfway through a wider swing than this is a bearing that neither blow is near, so the first blow's is given. */
const WIDE_SWING_DEG = 60;

/** Where the harm falls, on the whole, over these steps. */
function meanDrift(steps: readonly WeatherStep[]): Point {
  const total = sumBy(steps, ({ harm }) => harm);
  const along = (axis: "x" | "y"): number =>
    roundTo(sumBy(steps, (step) => step.harm * step.slant * step.harmBearing[axis]) / total, 3);
  return { x: along("x"), y: along("y") };
}

/** The drift at evenly spaced moments of the harm. */
function driftsOver(steps: readonly WeatherStep[]): Point[] {
  const total = sumBy(steps, ({ harm }) => harm);
  const drifts: Point[] = [];
  let fallen = 0;
  for (const step of steps) {
    fallen += step.harm;
    if (fallen >= (total * (drifts.length + 0.5)) / DRIFT_SAMPLES) drifts.push(meanDrift([step]));
  }
  return drifts;
}

/** `bounds` are the mildest and wildest storms, each with the earliest and the latest change. */
function chartOf(middle: Weather, bounds: readonly Weather[]): Outlook["chart"] {
  return middle.steps.flatMap(({ hour, bearing }, step) => {
    if (step % STEPS_PER_CHART_POINT !== 0) return [];
    const crests = bounds.map(({ steps }) => at(steps, step).crestMs);
    return {
      hour: roundTo(hour, 2),
      lowMs: roundTo(Math.min(...crests), 1),
      highMs: roundTo(Math.max(...crests), 1),
      fromDeg: wrapDeg(Math.round(bearing.fromDeg)),
    };
  });
}

/** The cover at which a middling storm leaves the garden just healthy enough to win. */
function coverNeeded({ rules }: RiggingContent, { forecast, beyondSaving }: JobSheet): number {
  if (beyondSaving) return rules.steelCover;
  const loss = 100 * middleOf(forecast.odds.harm);
  const bare = Math.max(forecast.healthFloor, 100 - loss);
  const sheltered = Math.max(forecast.healthFloor, 100 - loss * forecast.leak);
  if (bare >= rules.winHealth) return 0;
  if (sheltered <= rules.winHealth) return 1;
  // The patch wanders, so plants at its edge are only half saved: a bare plant's loss is counted part way
  // between what it can lose and what is thrown at it.
  const exposed = (bare + 100 - loss) / 2;
  return roundTo(clamp((rules.winHealth - exposed) / (sheltered - exposed), 0, 1), 2);
}

export function outlookOf(rigging: RiggingContent, sheet: JobSheet): Outlook {
  const { model } = rigging;
  const { forecast } = sheet;
  const { odds } = forecast;
  const veerDeg = middleOf(odds.veerDeg);
  const middle = weatherOf(model, forecast, drawOfStrength(forecast, 0.5));
  const bounds = [0, 1].flatMap((strength) =>
    [0, 1].map((lateness) =>
      weatherOf(
        model,
        forecast,
        drawAt(forecast, (key) => (key === "changeHour" ? lateness : strength)),
      ),
    ),
  );
  const harmHours = bounds.flatMap(({ steps }) =>
    steps.filter(({ harm }) => harm > 0).map(({ hour }) => hour),
  );
  const harmful = middle.steps.filter(({ harm }) => harm > 0);
  // A storm from the deck may come back from the other side, so its blows are never mixed.
  const lullHour = sheet.stakes && middle.steps[middle.lullStep ?? -1]?.hour;
  const half = lullHour ? harmful.findIndex(({ hour }) => hour >= lullHour) : Math.floor(harmful.length / 2);
  const harmIn = (steps: readonly WeatherStep[]): number => sumBy(steps, ({ harm }) => harm);
  return {
    ...(sheet.stakes && {
      drifts: driftsOver(harmful),
      lateShare: roundTo(harmIn(harmful.slice(half)) / harmIn(harmful), 2),
    }),
    coverNeeded: coverNeeded(rigging, sheet),
    chart: chartOf(middle, bounds),
    peakMs: {
      low: roundTo(Math.max(odds.firstGustMs.low, odds.secondGustMs.low), 1),
      high: roundTo(Math.max(odds.firstGustMs.high, odds.secondGustMs.high), 1),
    },
    harmHours: { low: roundTo(Math.min(...harmHours), 2), high: roundTo(Math.max(...harmHours), 2) },
    drift: meanDrift(harmful),
    driftSpan: [meanDrift(harmful.slice(0, half)), meanDrift(harmful.slice(half))],
    fromDeg: wrapDeg(
      Math.round(middleOf(odds.fromDeg) + (Math.abs(veerDeg) > WIDE_SWING_DEG ? 0 : veerDeg / 2)),
    ),
  };
}
