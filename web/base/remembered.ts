import { type Signal, signal } from "@preact/signals";

// Only conveniences live in the browser's storage, so a browser that refuses it still plays.

const PREFIX = "second-wind:";

/** What `remember` last stored under this key. */
export function recall<Value>(key: string, fallback: Value): Value {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

export function remember(key: string, value: unknown): void {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // Storage is full or forbidden; the value lasts as long as the page does.
  }
}

/** A signal that keeps its value across visits, and is one value in every tab. */
export function remembered<Value>(key: string, fallback: Value): Signal<Value> {
  let stored = recall(key, fallback);
  const kept = signal(stored);
  // What was only read is not written back, where it could land on another tab's newer value.
  kept.subscribe((value) => {
    if (value === stored) return;
    stored = value;
    remember(key, value);
  });
  const read = (): void => {
    stored = recall(key, kept.peek());
    kept.value = stored;
  };
  addEventListener("storage", (event) => event.key === PREFIX + key && read());
  // A page that Back brings out of the browser's cache has heard nothing meanwhile.
  addEventListener("pageshow", read);
  return kept;
}
