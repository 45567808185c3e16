import { at, range } from "../../core/lists.ts";
import { lerp } from "../../core/maths.ts";
import type { Knot, Model } from "../../schema/rigging/index.ts";

/** A profile has only a few dozen possible change steps, and thousands of storms share each. */
const stretched = new WeakMap<readonly Knot[], Knot[][]>();

function knotAt(knots: readonly Knot[], time: number): Knot {
  const next = Math.max(
    1,
    knots.findIndex((knot) => knot.at >= time),
  );
  const from = at(knots, next - 1);
  const to = at(knots, next);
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
export function profileOf(model: Model, name: keyof Model["profiles"], changeStep: number): readonly Knot[] {
  const { jobSteps, overtimeSteps } = model;
  const knots = model.profiles[name];
  const byChangeStep = stretched.get(knots) ?? [];
  stretched.set(knots, byChangeStep);
  const timeOf = (step: number): number =>
    step < jobSteps ? (step - changeStep) / (jobSteps - changeStep) : 1 + (step - jobSteps) / overtimeSteps;
  const steps = jobSteps + (name === "storm" ? overtimeSteps : 0);
  byChangeStep[changeStep] ??= range(steps).map((step) => knotAt(knots, timeOf(step)));
  return byChangeStep[changeStep];
}
