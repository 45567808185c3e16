import { env, waitUntil } from "cloudflare:workers";
import type { MiddlewareHandler } from "hono";
import { addCounts, type Counts, type HasMonitor, monitorOf } from "./monitor.ts";

// Each isolate adds up its own counts, and sends them on together. So an action waits for nothing, and writes nothing.

/** The runtime lets a request's work go on for 30 seconds after its reply. */
const SEND_AFTER_MS = 20_000;

let unsent: Counts = { actions: {}, faults: {} };
/** A time, and not a flag, since the request that was to send them may have been cut off. */
let sendingAt = 0;

/** If the Monitor does not answer, the counts go with the next. Its metric says that it is down. */
export async function sendCounts(): Promise<void> {
  const counts = unsent;
  if (Object.keys({ ...counts.actions, ...counts.faults }).length === 0) return;
  unsent = { actions: {}, faults: {} };
  try {
    // The runtime's own `env` has no type, and a fault can be logged where no other is at hand.
    await monitorOf(env as HasMonitor)?.add(counts);
  } catch {
    addCounts(unsent, counts);
  }
}

export function countOne(kind: keyof Counts, name: string): void {
  unsent[kind][name] = (unsent[kind][name] ?? 0) + 1;
  if (Date.now() < sendingAt) return;
  sendingAt = Date.now() + SEND_AFTER_MS;
  waitUntil(scheduler.wait(SEND_AFTER_MS).then(sendCounts));
}

export const countActions: MiddlewareHandler = async (c, next) => {
  await next();
  countOne("actions", c.res.status < 400 ? "applied" : c.res.status < 500 ? "refused" : "failed");
};
