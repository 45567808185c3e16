import type { Frame, StormEvent } from "../../shared/rigging/schema/storm.ts";
import { audio, type Note, noiseSource, playNote } from "../ui/sound.ts";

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
