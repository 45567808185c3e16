import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { at } from "../../shared/core/lists.ts";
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

export const speed = remembered("storm-speed", 1);

export interface ShowProps {
  storm: Storm;
  fromStep: number;
  onEnd: () => void;
}

/** Runs the storm's clock from the canvas's frames, and gives the whole step that it has reached. */
export function useShow({ storm, fromStep, onEnd }: ShowProps): [Painter, number] {
  const [step, setStep] = useState(fromStep);
  const painter = useMemo<Painter>(() => {
    const { frames, events } = storm.timeline;
    let position = fromStep;
    let lastSeconds: number | undefined;
    return (pen, seconds) => {
      const isSlow = events.some(
        (it) => it.kind === "let-go" && position >= it.step && position < it.step + SLOW_STEPS,
      );
      const elapsed = Math.min(LONGEST_FRAME_SECONDS, seconds - (lastSeconds ?? seconds));
      lastSeconds = seconds;
      position += elapsed * STEPS_PER_SECOND * speed.peek() * (isSlow ? SLOW_PACE : 1);
      paintStorm(pen, storm, frameAt(storm.timeline, position), position, seconds);
      setStep(Math.min(Math.floor(position), frames.length - 1));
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
    sound?.hear(at(timeline.frames, step), events, sheet.forecast.threat !== "sun");
  }, [step]);
}
