import { logError } from "../log.ts";
import { type HasMonitor, monitorOf } from "./monitor.ts";

// A log that D1 refuses waits in its player's outbox, where nobody else can see it. So the outbox tells the Monitor.

function unheard(error: unknown): void {
  logError("monitor-failed", error);
}

export async function noLongerWaiting(env: HasMonitor, pseudonym: string): Promise<void> {
  await monitorOf(env)?.logNoLongerWaits(pseudonym).catch(unheard);
}

/** It ends as the delivery does. One that works at the first try, as nearly all do, tells nobody. */
export async function watchDelivery(
  env: HasMonitor,
  pseudonym: string,
  failingSince: number | null,
  delivery: Promise<void>,
): Promise<void> {
  try {
    await delivery;
  } catch (error) {
    await monitorOf(env)
      ?.logRefused(pseudonym, failingSince ?? Date.now())
      .catch(unheard);
    throw error;
  }
  if (failingSince !== null) await noLongerWaiting(env, pseudonym);
}
