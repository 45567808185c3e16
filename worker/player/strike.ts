import { ok, type Result, refuse } from "../../shared/core/result.ts";
import type { Account } from "./account.ts";
import { postToBoard } from "./end-week.ts";
import { crewDestination, dayDestination } from "./messages.ts";
import { REPLAY_NOT_FOUND } from "./replays.ts";
import { contestOf } from "./run.ts";
import { findResults } from "./week-rows.ts";

/**
 * Takes a score off its board and out of its crews or, with no reason, puts it back. The result is shown as unranked,
 * but its row stays ranked, which keeps the streak.
 */
export async function strike(
  account: Account,
  replayId: string,
  reason: string | null,
): Promise<Result<null>> {
  if (findResults(account, "replay_id = ?", replayId).length === 0) return REPLAY_NOT_FOUND;
  const [result] = findResults(account, "ranked AND replay_id = ?", replayId);
  const contest = result && contestOf(result);
  if (!result || !contest) return refuse("not-ranked", "That go was never ranked, so it is on no board.");
  const { crewIds } = account.profile;
  const struck = reason !== null;
  account.commit(() => {
    const patch = JSON.stringify({ ranked: !struck, struck: reason });
    account.sql.exec("UPDATE weeks SET result = json_patch(result, ?) WHERE replay_id = ?", patch, replayId);
    account.post({ kind: "board-strike", ...contest, struck });
    // The player may have drawn a new handle while it was struck.
    if (!struck) postToBoard(account, { ...result, ranked: true });
    for (const crewId of crewIds) account.post({ kind: "crew-score", crewId, ...contest });
  });
  const destinations = [dayDestination(contest.date), ...(struck ? crewIds.map(crewDestination) : [])];
  await Promise.all(destinations.map((destination) => account.outbox.flush(destination)));
  return ok(null);
}
