import type { Signal } from "@preact/signals";
import { remembered } from "../remembered.ts";

export const muted: Signal<boolean> = remembered("muted", false);

const FRAME_MS = 20;

let context: AudioContext | undefined;
let hiss: AudioBuffer | undefined;

/** Null while muted, and until the first tap or key, before which browsers refuse to play. */
export function audio(): AudioContext | null {
  if (muted.peek() || !navigator.userActivation?.hasBeenActive) return null;
  if (!context || context.state === "closed") context = new AudioContext();
  // After a call or a locked screen iOS says "interrupted", and may refuse to resume until the next tap.
  if (context.state !== "running") {
    context.resume().catch(() => {});
    addEventListener("click", audio, { once: true });
  }
  return context;
}

/** Endless white noise, not yet started. */
export function noiseSource(output: BaseAudioContext): AudioBufferSourceNode {
  if (!hiss) {
    hiss = output.createBuffer(1, output.sampleRate, output.sampleRate);
    const samples = hiss.getChannelData(0);
    for (let index = 0; index < samples.length; index++) samples[index] = Math.random() * 2 - 1;
  }
  return new AudioBufferSourceNode(output, { buffer: hiss, loop: true });
}

export interface Note {
  hz: number;
  /** The pitch slides here. */
  toHz?: number;
  seconds: number;
  after?: number;
  volume?: number;
  /** Noise is filtered to a band around the pitch. */
  wave?: "sine" | "triangle" | "square" | "sawtooth" | "noise";
}

/** Sounds a note on any context, such as one that is being recorded. */
export function soundNote(
  output: BaseAudioContext,
  { hz, toHz = hz, seconds, after = 0, volume = 0.12, wave = "triangle" }: Note,
): void {
  const start = output.currentTime + after;
  const source = wave === "noise" ? noiseSource(output) : new OscillatorNode(output, { type: wave });
  const pitched =
    source instanceof OscillatorNode ? source : new BiquadFilterNode(output, { type: "bandpass" });
  if (pitched !== source) source.connect(pitched);
  pitched.frequency.setValueAtTime(hz, start).exponentialRampToValueAtTime(toHz, start + seconds);
  const fade = new GainNode(output);
  fade.gain.setValueAtTime(volume, start).exponentialRampToValueAtTime(0.001, start + seconds);
  pitched.connect(fade).connect(output.destination);
  source.start(start);
  source.stop(start + seconds);
}

export function playNote(note: Note): void {
  const output = audio();
  if (output) soundNote(output, note);
}

function tune(...pitches: number[]): Note[] {
  return pitches.map((hz, index) => ({ hz, seconds: 0.35, after: index * 0.1 }));
}

const SOUNDS = {
  tap: [{ hz: 520, toHz: 380, seconds: 0.05 }],
  clip: [
    { hz: 3200, seconds: 0.04, wave: "noise", volume: 0.4 },
    { hz: 1250, seconds: 0.12, after: 0.03 },
  ],
  flip: [{ hz: 900, toHz: 2400, seconds: 0.09, wave: "noise", volume: 0.25 }],
  cash: [
    { hz: 1568, seconds: 0.12 },
    { hz: 2093, seconds: 0.45, after: 0.08 },
  ],
  stamp: [{ hz: 160, toHz: 50, seconds: 0.16, volume: 0.4 }],
  win: tune(523, 659, 784, 1047),
  lose: tune(330, 277, 220),
  refuse: [{ hz: 150, seconds: 0.16, wave: "square", volume: 0.04 }],
} satisfies Record<string, Note[]>;

export function play(sound: keyof typeof SOUNDS): void {
  // The audio has to be woken during the tap, but the notes can wait until the tap's picture is up.
  if (audio()) setTimeout(() => SOUNDS[sound].forEach(playNote), FRAME_MS);
}
