import { computed, type ReadonlySignal, signal } from "@preact/signals";

const SLOW_MS = 3000;
const GIVE_UP_MS = 20_000;
const LONGEST_PAUSE_MS = 8000;
/** A server that answers with a fault is tried this often. A dropped line is tried until it is back. */
const FAULT_TRIES = 4;

/**
 * How long a request goes unanswered before it is taken to be lost, and is sent again alongside. Any other route may be
 * slow work, or a write whose late copy could undo a newer one.
 */
function patienceMs(url: string): number {
  if (url.endsWith("/actions")) return 700;
  return /\/(health|session|players|runs|result)$/.test(url) ? 2000 : GIVE_UP_MS;
}

const slowCalls = signal(0);
const retryingCalls = signal(0);

/** What to tell the player about the line. Empty while all is well. */
export const connectionNote: ReadonlySignal<string> = computed(() => {
  if (retryingCalls.value > 0)
    return `${navigator.onLine ? "No connection" : "You're offline"}. Nothing is lost. Trying again…`;
  return slowCalls.value > 0 ? "Slow connection. Still on it…" : "";
});

/** Null when nothing came back. The body is read here, so that a line which drops halfway counts as dropped. */
async function attempt(url: RequestInfo | URL, init?: RequestInit): Promise<Response | null> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  try {
    const signal = AbortSignal.timeout(GIVE_UP_MS);
    const response = await new Promise<Response>((resolve, reject) => {
      const send = (waitMs: number): void => {
        const mayCopy = waitMs < GIVE_UP_MS;
        // Chromium's cache would hold a copy back until the first was answered.
        fetch(url, { ...init, signal, cache: mayCopy ? "no-store" : "default" }).then(resolve, reject);
        if (mayCopy) timer = setTimeout(send, waitMs, 2 * waitMs);
      };
      send(patienceMs(`${url}`));
    }).finally(() => clearTimeout(timer));
    await response.clone().arrayBuffer();
    return response;
  } catch {
    return null;
  }
}

/** Ends early when the device comes back online. */
function pause(ms: number): Promise<void> {
  return new Promise((resolve) => {
    const done = (): void => {
      removeEventListener("online", done);
      resolve();
    };
    addEventListener("online", done);
    setTimeout(done, ms);
  });
}

/** A `fetch` for a bad line. Every write is safe to send again, given the same key each time. */
export async function fetchPatiently(url: RequestInfo | URL, request?: RequestInit): Promise<Response> {
  const init = { ...request, headers: new Headers(request?.headers) };
  // Plain http has no `randomUUID`.
  if (init.method === "POST")
    init.headers.set("Idempotency-Key", crypto.getRandomValues(new Uint32Array(12)).join("-"));
  let slow = 0;
  const slowTimer = setTimeout(() => {
    slow = 1;
    slowCalls.value++;
  }, SLOW_MS);
  // One lost request is not worth a word, or a wait.
  let response = (await attempt(url, init)) ?? (await attempt(url, init));
  for (let tries = 1; !response || (response.status >= 500 && tries < FAULT_TRIES); tries++) {
    const dropped = response ? 0 : 1;
    const retryAfterMs = Number(response?.headers.get("retry-after")) * 1000 || 0;
    retryingCalls.value += dropped;
    await pause(Math.min(LONGEST_PAUSE_MS, Math.max(retryAfterMs, 250 * 2 ** tries)));
    response = await attempt(url, init);
    retryingCalls.value -= dropped;
  }
  clearTimeout(slowTimer);
  slowCalls.value -= slow;
  return response;
}
