import { type Signal, signal } from "@preact/signals";

/** Rises whenever canvases may have been wiped. Whatever paints one reads this, and sets up and paints it afresh. */
export const wipes: Signal<number> = signal(0);

function countWipe(): void {
  wipes.value++;
}

// The event does not bubble, so it is caught on its way down.
addEventListener("contextrestored", countWipe, true);
// Safari has no such event, and a phone may take a hidden tab's canvases.
document.addEventListener("visibilitychange", () => document.hidden || countWipe());

/** A canvas off the page. It may come back later than those that were painted from it. */
export function scratchCanvas(width: number, height = width): CanvasRenderingContext2D | null {
  const settings = { width, height, oncontextrestored: countWipe };
  return Object.assign(document.createElement("canvas"), settings).getContext("2d");
}
