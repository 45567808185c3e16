import { signal } from "@preact/signals";
import type { VNode } from "preact";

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

/** `standing` is a message that stays until its cause has gone, such as a dropped connection. */
export function Announcer({ standing }: { standing: string }): VNode {
  const line = standing || shown.value;
  return (
    <>
      <div class="unseen" aria-live="polite">
        {spoken.value}
      </div>
      <div role="status">{line && <p class="toast">{line}</p>}</div>
    </>
  );
}
