import { type Signal, signal } from "@preact/signals";

/** The track that paid last. `beat` rises each time, so that one track can pay twice running. */
export const pulse: Signal<{ track: string; beat: number } | null> = signal(null);

/** Makes a track jump in the stereo's chip, as it pays. */
export function pulseTrack(track: string): void {
  pulse.value = { track, beat: (pulse.peek()?.beat ?? 0) + 1 };
}
