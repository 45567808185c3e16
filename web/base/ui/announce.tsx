import { type Signal, signal } from "@preact/signals";
import type { VNode } from "preact";
import { connectionNote } from "../api/connection.ts";

const TOAST_MS = 4500;

const spoken = signal("");
const shown = signal("");
let toastTimer = 0;

/** Says something to a screen reader alone. */
export function announce(text: string): void {
  // A live region stays silent when its text is unchanged.
  spoken.value = text === spoken.peek() ? `${text}\u00a0` : text;
}

/** Shows a line for a few seconds, and says it. */
export function toast(text: string): void {
  shown.value = text;
  clearTimeout(toastTimer);
  toastTimer = window.setTimeout(() => {
    shown.value = "";
  }, TOAST_MS);
}

/** An open dialog silences and covers the rest of the page, so it has an announcer of its own. */
export const openDialogs: Signal<number> = signal(0);

export function Announcer({ inDialog = false }: { inDialog?: boolean }): VNode {
  const isHeard = inDialog || openDialogs.value === 0;
  const line = isHeard && (connectionNote.value || shown.value);
  return (
    <>
      <div class="unseen" aria-live="polite">
        {isHeard && spoken.value}
      </div>
      <div role="status">{line && <p class="toast">{line}</p>}</div>
    </>
  );
}
