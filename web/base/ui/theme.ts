import type { Signal } from "@preact/signals";
import { remembered } from "../remembered.ts";

export type Theme = "auto" | "light" | "dark";

export const theme: Signal<Theme> = remembered<Theme>("theme", "auto");

/** Keeps the page in the chosen theme, or the device's. */
export function followTheme(): void {
  const device = matchMedia("(prefers-color-scheme: dark)");
  const paint = (): void => {
    const deviceTheme = device.matches ? "dark" : "light";
    document.documentElement.dataset.theme = theme.value === "auto" ? deviceTheme : theme.value;
  };
  device.addEventListener("change", paint);
  theme.subscribe(paint);
}

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
