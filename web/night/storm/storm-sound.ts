import { useEffect, useMemo, useRef } from "preact/hooks";
import { at } from "../../../shared/core/lists.ts";
import type { JobSheet } from "../../../shared/rigging/schema/job.ts";
import type { Frame, StormEvent } from "../../../shared/rigging/schema/storm.ts";
import { audio, type Note, noiseSource, playNote } from "../../base/ui/sound.ts";
import { lookOf } from "../yard/looks.ts";
import type { Storm } from "./storm-scene.ts";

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
  turn: [{ hz: 220, toHz: 70, seconds: 0.6, wave: "sawtooth", volume: 0.08 }],
  blast: [{ hz: 60, toHz: 400, seconds: 2.4, wave: "noise", volume: 1.6 }],
  overtime: [THUNDER],
};

/** When hail may strike or cloth crack, between one hearing and the next. */
const BEATS_SECONDS = [0, 0.125];
/** The pitch of the hiss that each kind of weather makes. */
const HISS_HZ = { sun: 5200, rain: 3000, hail: 4200, ice: 6500, dust: 1500 };
/** The gust at which the wind is as loud as it gets. */
const LOUDEST_MS = 38;

interface StormSound {
  hear: (frame: Frame, events: readonly StormEvent[]) => void;
  stop: () => void;
}

/** Wind in the storm's own voice, which grows with the square of the gust; what falls; cloth; and things breaking. */
function startStormSound(sheet: JobSheet): StormSound | null {
  const output = audio();
  if (!output) return null;
  const { threat } = sheet.forecast;
  const { voice, lightningSeconds } = lookOf(sheet);
  const noise = noiseSource(output);
  const band = (frequency: number, Q: number): { hz: AudioParam; level: AudioParam } => {
    const filter = new BiquadFilterNode(output, { type: "bandpass", frequency, Q });
    const level = new GainNode(output, { gain: 0 });
    noise.connect(filter).connect(level).connect(output.destination);
    return { hz: filter.frequency, level: level.gain };
  };
  const [howl, hiss] = [band(voice.hz, voice.focus), band(HISS_HZ[threat], 0.8)];
  const glide = (param: AudioParam, to: number): unknown =>
    param.setTargetAtTime(to, output.currentTime, 0.15);
  noise.start();
  return {
    hear({ windMs, harm, rain, flog }, events) {
      const isOn = Number(audio() !== null);
      glide(howl.hz, voice.hz + windMs * 22);
      glide(howl.level, isOn * Math.sqrt(voice.focus) * (0.04 + 0.6 * Math.min(1, windMs / LOUDEST_MS) ** 2));
      glide(hiss.level, isOn * (threat === "sun" ? 0 : Math.max(harm, rain) * 0.07));
      for (const after of BEATS_SECONDS) {
        if ((threat === "hail" || threat === "ice") && Math.random() < harm * 1.5)
          playNote({ hz: HISS_HZ[threat] * (0.4 + Math.random() / 2), seconds: 0.03, after, volume: 0.04 });
        if (Math.random() < flog) playNote({ hz: 260, seconds: 0.07, after, wave: "noise", volume: 0.6 });
      }
      if (lightningSeconds && Math.random() * lightningSeconds < rain * 0.2) playNote(THUNDER);
      for (const note of events.flatMap(({ kind }) => EVENT_NOTES[kind] ?? [])) playNote(note);
    },
    stop() {
      for (const { level } of [howl, hiss]) glide(level, 0);
      noise.stop(output.currentTime + 1);
    },
  };
}

export function useStormSound({ timeline, sheet }: Storm, step: number): void {
  const sound = useMemo(() => startStormSound(sheet), []);
  const heard = useRef(step - 1);
  useEffect(() => sound?.stop, []);
  useEffect(() => {
    const events = timeline.events.filter((it) => it.step > heard.current && it.step <= step);
    heard.current = step;
    sound?.hear(at(timeline.frames, step), events);
  }, [step]);
}
