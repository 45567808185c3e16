import type { Signal } from "@preact/signals";
import { remembered } from "../../base/remembered.ts";
import { muted } from "../../base/ui/sound.ts";

/** Nobody gets music that they did not ask for. */
const wantsMusic: Signal<boolean> = remembered("music", false);

export function areSpeakersOn(): boolean {
  return wantsMusic.value && !muted.value;
}

export function switchSpeakers(): void {
  wantsMusic.value = !areSpeakersOn();
  if (wantsMusic.value) muted.value = false;
}
