import { at, range } from "../../core/lists.ts";
import { clamp, lerp } from "../../core/maths.ts";
import type { Job, OddsValues, StormDraw, Turn } from "../schema/job.ts";
import type { Forecast, Odds } from "../schema/storm.ts";
import type { Range } from "../schema/yard.ts";

const FIXED_DRAWS = 16;
/** Odd strides, so that each range's sixteen slices are all visited, each range in an order of its own. */
const STRIDES: OddsValues = {
  changeHour: 13,
  fromDeg: 7,
  veerDeg: 11,
  firstGustMs: 5,
  secondGustMs: 1,
  squallGustMs: 3,
  harm: 9,
};

type OddsKey = keyof Odds;

export function eachOdds<Value>(make: (key: OddsKey) => Value): Record<OddsKey, Value> {
  return {
    changeHour: make("changeHour"),
    fromDeg: make("fromDeg"),
    veerDeg: make("veerDeg"),
    firstGustMs: make("firstGustMs"),
    secondGustMs: make("secondGustMs"),
    squallGustMs: make("squallGustMs"),
    harm: make("harm"),
  };
}

/** The value this share of the way through a range. */
export function within({ low, high }: Range, share: number): number {
  return lerp(low, high, share);
}

/** The storm that lies at the given share of each of the forecast's ranges. */
export function drawAt(forecast: Forecast, shareOf: (key: OddsKey) => number, gustSeed = 0): StormDraw {
  return { values: eachOdds((key) => within(forecast.odds[key], shareOf(key))), gustSeed };
}

/** A storm from 0 (the mildest forecast) to 1 (the wildest), swung from 0 (anticlockwise) to 1. */
export function drawOfStrength(forecast: Forecast, strength: number, swing = 0.5): StormDraw {
  const shares: Partial<OddsValues> = { changeHour: 1 - strength, fromDeg: swing, veerDeg: swing };
  return drawAt(forecast, (key) => shares[key] ?? strength);
}

/** The share of a range that one of the fixed draws takes, for a range with this odd stride. */
export function fixedShare(draw: number, stride: number): number {
  return (((draw * stride + (stride * stride * stride - 1) / 2) % FIXED_DRAWS) + 0.5) / FIXED_DRAWS;
}

/** The sixteen storms that expected pay is the mean over: a Latin hypercube, the same every time. */
export function fixedDraws(forecast: Forecast): StormDraw[] {
  return range(FIXED_DRAWS).map((draw) => drawAt(forecast, (key) => fixedShare(draw, STRIDES[key]), draw));
}

/** A share of a range that still holds the truth, at the place in it that `lean` gives. */
function narrowedRange({ low, high }: Range, share: number, truth: number, lean: number): Range {
  if (share >= 1) return { low, high };
  const width = (high - low) * share;
  const from = clamp(truth - lean * width, low, high - width);
  return { low: from, high: from + width };
}

/** The forecast with each range cut to a share of its width. */
export function narrowed(
  forecast: Forecast,
  truth: OddsValues,
  leans: OddsValues,
  shareOf: (key: OddsKey) => number,
): Forecast {
  const odds = eachOdds((key) => narrowedRange(forecast.odds[key], shareOf(key), truth[key], leans[key]));
  return { ...forecast, odds };
}

/** The forecast as someone reads it whose doubt is this share of the bureau's, a ladder's squalls included. */
export function readWithin({ posting, secret: { storm, leans } }: Job, share: number): Forecast {
  const forecast = narrowed(posting.forecast, storm.values, leans.ahead, () => share);
  if (!forecast.squallsMs || share >= 1) return forecast;
  const later = forecast.squallsMs
    .slice(1)
    .map((gustMs, index) =>
      narrowedRange(
        gustMs,
        share,
        at(storm.laterSquallsMs ?? [], index),
        at(leans.laterSqualls ?? [], index),
      ),
    );
  return { ...forecast, squallsMs: [forecast.odds.squallGustMs, ...later] };
}

/** What the first blow has settled by the lull. */
export function isKnownAtLull(key: OddsKey): boolean {
  return key === "changeHour" || key === "fromDeg" || key === "firstGustMs" || key === "harm";
}

/** A forecast, and the storm drawn from it, once a turn has swung the second blow. */
export function backed(forecast: Forecast, draw: StormDraw, turn?: Turn): [Forecast, StormDraw] {
  if (turn?.kind !== "backs") return [forecast, draw];
  const { low, high } = forecast.odds.veerDeg;
  return [
    {
      ...forecast,
      odds: { ...forecast.odds, veerDeg: { low: low + turn.veerDeg, high: high + turn.veerDeg } },
    },
    { ...draw, values: { ...draw.values, veerDeg: draw.values.veerDeg + turn.veerDeg } },
  ];
}
