import { makeIsoDate } from "../shared/core/calendar.ts";
import { dayOfInstant } from "../shared/core/instant.ts";
import { unwrap } from "../shared/core/result.ts";
import { DatedMode } from "../shared/telemetry/schema/operator.ts";
import type { Env } from "./env.ts";
import { sendCounts } from "./health/counting.ts";
import { tomorrowOf } from "./health/vitals.ts";
import { logError } from "./log.ts";
import { nowMs } from "./settings.ts";
import { archiveReplays } from "./storage/replay-index.ts";
import { predictionOf, weekOfDate } from "./telemetry/dates/predictions.ts";
import { maintainTelemetry } from "./telemetry/retention.ts";

/** Each job is done though another has failed. The whole then fails, so that the runtime records it. */
export async function hourlyUpkeep(env: Env): Promise<void> {
  const today = makeIsoDate(dayOfInstant(nowMs(env)));
  const jobs: (() => Promise<unknown>)[] = [
    () => maintainTelemetry(env, nowMs(env)),
    () => archiveReplays(env, nowMs(env)),
    // So that a date which cannot be dealt is known of hours before it opens.
    ...DatedMode.options.map((mode) => () => weekOfDate(env, tomorrowOf(env), mode).then(unwrap)),
    ...DatedMode.options.map((mode) => () => predictionOf(env, today, mode).then(unwrap)),
  ];
  const faults: unknown[] = [];
  for (const job of jobs) await job().catch((error) => faults.push(error));
  for (const fault of faults) logError("upkeep-failed", fault);
  await sendCounts();
  if (faults.length > 0) throw faults[0];
}
