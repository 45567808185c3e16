import type { ContestMode } from "../../shared/api/days.ts";
import type { Refused } from "../../shared/core/result.ts";
import { nowMs } from "../settings.ts";
import { askDay, type HasDays } from "./day.ts";
import { hasClosed } from "./window.ts";

// Who may see what of a date before it closes.

/** One of a date's two ranked games. Neither gives anything of the other away. */
export interface Contest {
  mode: ContestMode;
  date: string;
}

/** How a contest is named in a player's list of those that they have finished. */
export function contestKey({ mode, date }: Contest): string {
  return mode === "daily" ? date : `${mode} ${date}`;
}

/** Whether a date has closed. The Day is asked only while the clock says no, and the clock is believed without it. */
export async function isClosed(env: HasDays, date: string): Promise<boolean> {
  if (hasClosed(date, nowMs(env))) return true;
  const progress = await askDay(env, date, (day) => day.progress(date));
  return progress.ok && progress.value.closed;
}

/** Until the close, a contest's practice, par, crowd and replays are only for those who have finished it. */
export async function spoilerRefusal(
  env: HasDays,
  contest: Contest,
  finished: readonly string[],
): Promise<Refused | null> {
  if (finished.includes(contestKey(contest)) || (await isClosed(env, contest.date))) return null;
  const what = contest.mode === "daily" ? "daily" : "Callout";
  const message = `That would give away a ${what} that is still open. Finish it first.`;
  return { ok: false, error: { code: "finish-the-daily-first", message, ...contest } };
}
