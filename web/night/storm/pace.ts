import { at, maxBy, range, sum } from "../../../shared/core/lists.ts";
import { hasTrait } from "../../../shared/rigging/preview/traits.ts";
import { isLoss, limitAt, type Storm } from "./storm-scene.ts";

/** The moment at which a corner came nearest to letting go, and held. */
export interface CloseCall {
  step: number;
  corner: number;
  spareKn: number;
  /** Such as "Held by 0.1 kN". */
  text: string;
}

/** A corner that never took this share of its limit had no close call. */
const CLOSE = 0.85;

/** The closest call from a step on. There is none if a corner went, or against a limit that is still in doubt. */
export function closestCall(storm: Storm, fromStep: number): CloseCall | null {
  const { frames, events } = storm.timeline;
  if (events.some(({ kind, step }) => kind === "let-go" && step >= fromStep)) return null;
  const calls = frames.slice(fromStep).flatMap(({ loadsKn }, offset) =>
    loadsKn.flatMap((loadKn, corner) => {
      const step = fromStep + offset;
      const { low, high } = limitAt(storm, corner, step);
      return low === high && loadKn >= low * CLOSE ? { step, corner, loadKn, low } : [];
    }),
  );
  const closest = maxBy(calls, ({ loadKn, low }) => loadKn / low);
  if (!closest) return null;
  const { step, corner, loadKn, low } = closest;
  const spareKn = Math.max(0, low - loadKn);
  return {
    step,
    corner,
    spareKn,
    text: `Held by ${spareKn < 0.05 ? "a whisker" : `${spareKn.toFixed(1)} kN`}`,
  };
}

/** The step at which a storm looks its worst. */
export function peakOf({ timeline: { frames } }: Storm): number {
  const fury = (step: number): number => at(frames, step).windMs * (0.2 + at(frames, step).harm);
  return maxBy(range(frames.length), fury) ?? 0;
}

const QUIET_STEP_SECONDS = 0.08;
const SUNNY_STEP_SECONDS = 0.13;
const LOUD_STEP_SECONDS = 0.23;
/** The wind is loud from this share of the rated gust. */
const LOUD = 0.55;
/** A squall holds its breath, climbs ever more slowly to its top, and is gone. Its pace never tells how it will end. */
const SQUALL_SECONDS = [0.65, 0.4, 0.3, 0.3, 0.4, 0.65, 0.4, 0.2, 0.15, 0.1, 0.1, 0.1];
/** The steps of a loss or a close call, so that it can be seen. */
const SLOW_SECONDS = [0.75, 0.4];
export const SLOW_STEPS: number = SLOW_SECONDS.length;
/** After the last step, for whatever is flying to come down. */
export const LINGER_SECONDS = 0.3;

/** How far a position is into a squall of the ladder, in steps. Null outside one. */
export function intoSquall({ sheet, timeline }: Storm, position: number): number | null {
  const start = timeline.events.findLast(({ kind, step }) => kind === "overtime" && step <= position);
  return start && hasTrait(sheet.forecast, "ladder") ? position - start.step : null;
}

/** One step of a show: how long it takes, and how fast the yard moves meanwhile, where 1 is life. */
export interface Beat {
  seconds: number;
  motion: number;
}

/** A beat for each step from `fromStep` to the end of the timeline. */
export function beatsOf(storm: Storm, fromStep: number): Beat[] {
  const { sheet, timeline } = storm;
  const { forecast } = sheet;
  const losses = timeline.events.filter((event) => isLoss(event) && event.step >= fromStep);
  // The first loss and the last are the story. Slowing for each of a cascade would be a crawl.
  const moments = [losses[0], losses.at(-1), closestCall(storm, fromStep)].flatMap((it) => it?.step ?? []);
  return range(Math.max(0, timeline.frames.length - fromStep)).map((offset) => {
    const step = fromStep + offset;
    const { windMs, harm } = at(timeline.frames, step);
    const loudSeconds = hasTrait(forecast, "lull") ? LOUD_STEP_SECONDS : SUNNY_STEP_SECONDS;
    const isLoud = harm > 0 || windMs > forecast.ratedGustMs * LOUD;
    const usual =
      SQUALL_SECONDS[intoSquall(storm, step) ?? -1] ?? (isLoud ? loudSeconds : QUIET_STEP_SECONDS);
    const slow = Math.max(0, ...moments.map((moment) => SLOW_SECONDS[step - moment] ?? 0));
    return { seconds: Math.max(usual, slow), motion: slow ? LOUD_STEP_SECONDS / slow : 1 };
  });
}

/** How long the stretch from `fromStep` to the end of the timeline takes to watch, at the usual speed. */
export function stretchSeconds(storm: Storm, fromStep: number): number {
  return sum(beatsOf(storm, fromStep).map(({ seconds }) => seconds)) + LINGER_SECONDS;
}

/** The steps gone by, and how fast the yard is moving, so long into these beats. Past the last, steps run on. */
export function playedAt(beats: readonly Beat[], elapsedSeconds: number): { steps: number; motion: number } {
  let left = elapsedSeconds;
  for (const [index, { seconds, motion }] of beats.entries()) {
    if (left < seconds) return { steps: index + left / seconds, motion };
    left -= seconds;
  }
  return { steps: beats.length + left / LOUD_STEP_SECONDS, motion: 1 };
}
