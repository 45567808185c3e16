import { makeIsoDate } from "../../shared/core/calendar.ts";
import { dayOfInstant } from "../../shared/core/instant.ts";
import { unwrap } from "../../shared/core/result.ts";
import type { Vitals } from "../../shared/telemetry/schema/operator.ts";
import { dayOf } from "../day/day.ts";
import type { Env } from "../env.ts";
import { mayExist } from "../host.ts";
import { logError } from "../log.ts";
import { nowMs, wholeSetting } from "../settings.ts";
import { sendCounts } from "./counting.ts";
import { monitorOf } from "./monitor.ts";

/** What a database holds on the paid plan. */
const D1_LIMIT_MB = 10_000;
/** Under Prometheus's ten seconds, so that one part which hangs does not lose the scrape. */
const PATIENCE_MS = 5000;

/** The UTC date after today's. It opens at 10:00 UTC today. */
export function tomorrowOf(env: Env): string {
  return makeIsoDate(dayOfInstant(nowMs(env)) + 1);
}

async function orNull<Value>(part: string, reading: Promise<Value>): Promise<Value | null> {
  const late = scheduler.wait(PATIENCE_MS).then(() => Promise.reject(new Error("No answer in time")));
  return Promise.race([reading, late]).catch((error) => {
    logError("vitals-failed", error, { part });
    return null;
  });
}

async function readCounts(env: Env): Promise<Vitals["counts"]> {
  await sendCounts();
  return (await monitorOf(env)?.read()) ?? null;
}

async function readSize({ DB }: Env): Promise<number> {
  return (await DB.prepare("SELECT 1 FROM log_days LIMIT 1").run()).meta.size_after;
}

/** Asking deals nothing. */
async function readTomorrow(env: Env): Promise<Vitals["tomorrow_dealt"]> {
  const date = tomorrowOf(env);
  if (!(await mayExist(env, "Day", env.DAY.idFromName(date)))) return { callout: false, daily: false };
  const day = dayOf(env, date);
  const [callout, daily] = await Promise.all([day.billing("callout"), day.billing()]);
  return { callout: unwrap(callout) !== null, daily: unwrap(daily) !== null };
}

/** Each part is read by itself, and none needs D1 to take a write. */
export async function readVitals(env: Env): Promise<Vitals> {
  const [counts, d1_bytes, tomorrow_dealt] = await Promise.all([
    orNull("monitor", readCounts(env)),
    orNull("d1", readSize(env)),
    orNull("tomorrow", readTomorrow(env)),
  ]);
  const d1_limit_bytes = 1e6 * wholeSetting(env, "D1_LIMIT_MB", D1_LIMIT_MB);
  return { counts, d1_bytes, d1_limit_bytes, tomorrow_dealt, now: nowMs(env) };
}
