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

/** A signal that keeps its value across visits. */
export function remembered<Value>(key: string, fallback: Value): Signal<Value> {
  const kept = signal(recall(key, fallback));
  kept.subscribe((value) => remember(key, value));
  return kept;
}
