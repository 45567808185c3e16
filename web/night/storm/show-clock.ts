import { useMemo, useRef, useState } from "preact/hooks";
import { remembered } from "../../base/remembered.ts";
import type { Painter } from "../yard/yard-canvas.tsx";
import { beatsOf, type CloseCall, closestCall, playedAt, stretchSeconds } from "./pace.ts";
import { paintStorm } from "./paint-storm.ts";
import type { Storm } from "./storm-scene.ts";

/** A hidden tab gets no frames, and should not lose its place for that. */
const LONGEST_FRAME_SECONDS = 0.25;
/** Between events the figures change no oftener than this: any faster cannot be read, and costs frames. */
const READING_SECONDS = 0.25;
/** A close call's caption stays up for this many steps. */
const CAPTION_STEPS = 8;

export const speed = remembered("storm-speed", 1);

export interface ShowProps {
  storm: Storm;
  /** Where the last stretch stopped: the length that the timeline had then. */
  fromStep: number;
  onEnd: () => void;
}

/**
 * Runs the storm's clock from the canvas's frames. It gives the step that the figures should show, and the closest
 * call while its caption should be up.
 */
export function useShow({ storm, fromStep, onEnd }: ShowProps): [Painter, number, CloseCall | null] {
  const { frames, events } = storm.timeline;
  const [reported, report] = useState({ storm, fromStep, step: fromStep });
  const end = useRef(onEnd);
  end.current = onEnd;
  const call = useMemo(() => closestCall(storm, fromStep), [storm, fromStep]);
  const painter = useMemo<Painter>(() => {
    const beats = beatsOf(storm, fromStep);
    const lengthSeconds = stretchSeconds(storm, fromStep);
    let played = 0;
    let yardSeconds = performance.now() / 1000;
    let lastSeconds: number | undefined;
    let last = { step: -1, seconds: 0 };
    return (pen, seconds) => {
      const elapsed = Math.min(LONGEST_FRAME_SECONDS, seconds - (lastSeconds ?? seconds));
      lastSeconds = seconds;
      played += elapsed * speed.peek();
      const { steps, motion } = playedAt(beats, played);
      const position = fromStep + steps;
      yardSeconds += elapsed * motion;
      paintStorm(pen, storm, position, yardSeconds);
      const step = Math.min(Math.floor(position), frames.length - 1);
      const isNews =
        step === frames.length - 1 ||
        [...events, call].some((it) => it && it.step > last.step && it.step <= step);
      if (step !== last.step && (isNews || seconds - last.seconds >= READING_SECONDS)) {
        last = { step, seconds };
        report({ storm, fromStep, step });
      }
      if (played < lengthSeconds) return true;
      end.current();
      return false;
    };
  }, [storm, fromStep]);
  const isCurrent = reported.storm === storm && reported.fromStep === fromStep;
  const step = Math.min(isCurrent ? reported.step : fromStep, frames.length - 1);
  return [painter, step, call && step >= call.step && step < call.step + CAPTION_STEPS ? call : null];
}
