import { type Refused, refuse } from "../../shared/core/result.ts";
import { hasClosed } from "./window.ts";

/** Until the close, a date's practice, par and replays are only for those who have finished its daily. */
export function spoilerRefusal(
  date: string,
  finishedDates: readonly string[],
  nowMs: number,
): Refused | null {
  if (hasClosed(date, nowMs) || finishedDates.includes(date)) return null;
  return refuse(
    "finish-the-daily-first",
    "That would give away a daily that is still open. Finish it first.",
  );
}
