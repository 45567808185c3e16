import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { at } from "../../../shared/core/lists.ts";
import { hasTrait } from "../../../shared/rigging/preview/traits.ts";
import type { Frame, StormEvent } from "../../../shared/rigging/schema/storm.ts";
import { remembered } from "../../base/remembered.ts";
import { audio, type Note, noiseSource, playNote } from "../../base/ui/sound.ts";
import type { Painter } from "../yard/yard-canvas.tsx";
import { beatsOf, type CloseCall, closestCall, playedAt, stretchSeconds } from "./pace.ts";
import { paintStorm } from "./paint-storm.ts";
import { frameAt, type Storm } from "./storm-scene.ts";

const THUNDER: Note = { hz: 130, toHz: 45, seconds: 1.6, wave: "noise", volume: 1.2 };

const EVENT_NOTES: Partial<Record<StormEvent["kind"], Note[]>> = {
  "let-go": [
    { hz: 2600, toHz: 500, seconds: 0.14, wave: "noise", volume: 0.9 },
    { hz: 900, toHz: 110, seconds: 0.45, wave: "sawtooth", volume: 0.1 },
  ],
  broke: [
    { hz: 5200, toHz: 2400, seconds: 0.5, after: 0.15, wave: "noise", volume: 0.6 },
    { hz: 110, toHz: 45, seconds: 0.3, after: 0.15, volume: 0.4 },
  ],
  "wind-change": [THUNDER],
  overtime: [THUNDER],
};

/** When hail may strike or cloth crack, between one hearing and the next. */
const BEATS_SECONDS = [0, 0.125];

export interface StormSound {
  hear: (frame: Frame, events: readonly StormEvent[], hails: boolean) => void;
  stop: () => void;
}

/** Wind that rises with the gusts, hail on the roof, cloth cracking, and things breaking. */
export function startStormSound(): StormSound | null {
  const output = audio();
  if (!output) return null;
  const noise = noiseSource(output);
  const howl = new BiquadFilterNode(output, { type: "bandpass", Q: 1.6 });
  const level = new GainNode(output, { gain: 0 });
  noise.connect(howl).connect(level).connect(output.destination);
  noise.start();
  return {
    hear({ windMs, harm, flog }, events, hails) {
      const isMuted = audio() === null;
      howl.frequency.setTargetAtTime(180 + windMs * 22, output.currentTime, 0.15);
      level.gain.setTargetAtTime(isMuted ? 0 : windMs / 70, output.currentTime, 0.15);
      for (const after of BEATS_SECONDS) {
        if (hails && Math.random() < harm * 1.5)
          playNote({ hz: 1800 + Math.random() * 2200, seconds: 0.03, after, volume: 0.04 });
        if (Math.random() < flog) playNote({ hz: 260, seconds: 0.07, after, wave: "noise", volume: 0.6 });
      }
      for (const note of events.flatMap(({ kind }) => EVENT_NOTES[kind] ?? [])) playNote(note);
    },
    stop() {
      level.gain.setTargetAtTime(0, output.currentTime, 0.2);
      noise.stop(output.currentTime + 1);
    },
  };
}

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
      paintStorm(pen, storm, frameAt(storm.timeline, position), position, yardSeconds);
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
