import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { at } from "../../shared/core/lists.ts";
import { hasTrait } from "../../shared/rigging/preview/traits.ts";
import { remembered } from "../ui/remembered.ts";
import type { Painter } from "../yard/yard-canvas.tsx";
import { paintStorm } from "./paint-storm.ts";
import { frameAt, STEPS_PER_SECOND, type Storm } from "./storm-scene.ts";
import { startStormSound } from "./storm-sound.ts";

/** Time slows for a few steps when a corner goes, so that it can be seen going. */
export const SLOW_STEPS = 3;
const SLOW_PACE = 0.45;
const LINGER_STEPS = 5;
/** A hidden tab gets no frames, and should not lose its place for that. */
const LONGEST_FRAME_SECONDS = 0.25;

/** Between events the figures change no oftener than this: any faster cannot be read, and costs frames. */
const READING_SECONDS = 0.25;

export const speed = remembered("storm-speed", 1);

export interface ShowProps {
  storm: Storm;
  fromStep: number;
  onEnd: () => void;
}

/** Runs the storm's clock from the canvas's frames, and gives the step that the figures should show. */
export function useShow({ storm, fromStep, onEnd }: ShowProps): [Painter, number] {
  const [step, setStep] = useState(fromStep);
  const painter = useMemo<Painter>(() => {
    const { frames, events } = storm.timeline;
    let position = fromStep;
    let lastSeconds: number | undefined;
    let reportedAt = 0;
    return (pen, seconds) => {
      const isSlow = events.some(
        (it) => it.kind === "let-go" && position >= it.step && position < it.step + SLOW_STEPS,
      );
      const elapsed = Math.min(LONGEST_FRAME_SECONDS, seconds - (lastSeconds ?? seconds));
      lastSeconds = seconds;
      position += elapsed * STEPS_PER_SECOND * speed.peek() * (isSlow ? SLOW_PACE : 1);
      paintStorm(pen, storm, frameAt(storm.timeline, position), position, seconds);
      const reached = Math.min(Math.floor(position), frames.length - 1);
      const isNews = reached === frames.length - 1 || events.some(({ step }) => step === reached);
      if (isNews || seconds - reportedAt >= READING_SECONDS) {
        reportedAt = seconds;
        setStep(reached);
      }
      if (position < frames.length + LINGER_STEPS) return true;
      onEnd();
      return false;
    };
  }, [storm, fromStep]);
  return [painter, step];
}

export function useSound({ timeline, sheet }: Storm, step: number): void {
  const sound = useMemo(startStormSound, []);
  const heard = useRef(step - 1);
  useEffect(() => sound?.stop, []);
  useEffect(() => {
    const events = timeline.events.filter((it) => it.step > heard.current && it.step <= step);
    heard.current = step;
    sound?.hear(at(timeline.frames, step), events, hasTrait(sheet.forecast, "falls"));
  }, [step]);
}
