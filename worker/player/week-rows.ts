import type { WeekResult } from "../../shared/api/runs.ts";
import type { Save } from "../../shared/game/save.ts";
import type { WeekView } from "../../shared/game/week/schema.ts";
import { jsonRows } from "../storage/tables.ts";
import type { Account } from "./account.ts";

/** What a finished week keeps in order to be shown and played again. */
export interface StoredReplay {
  rulesVersion: number;
  contentHash: string;
  /** A career's save as the week began. */
  snapshot: Save | null;
  log: string;
  /** How it ended. */
  view: WeekView;
}

/** A result as its row has it, which is with the replay's id only while there is a replay. */
export const RESULT_COLUMN = "json_set(result, '$.replayId', replay_id)";

/** Newest first. */
export function findResults({ sql }: Account, condition: string, ...values: SqlStorageValue[]): WeekResult[] {
  return jsonRows(sql, `SELECT ${RESULT_COLUMN} FROM weeks WHERE ${condition} ORDER BY seq DESC`, ...values);
}

/** The newest that matches. */
export function findReplay({ sql }: Account, condition: string, value: string): StoredReplay | undefined {
  const query = `SELECT replay FROM weeks WHERE ${condition} AND replay_id IS NOT NULL ORDER BY seq DESC LIMIT 1`;
  return jsonRows<StoredReplay>(sql, query, value)[0];
}

export function addWeek({ sql }: Account, result: WeekResult, replay: StoredReplay): void {
  sql.exec(
    "INSERT INTO weeks (run_id, mode, date, ranked, replay_id, result, replay) VALUES (?, ?, ?, ?, ?, ?, ?)",
    result.runId,
    result.mode,
    result.date,
    Number(result.ranked),
    result.replayId,
    JSON.stringify(result),
    JSON.stringify(replay),
  );
}

/** The results stay. */
export function dropReplays(account: Account, condition: string, ...values: SqlStorageValue[]): void {
  const weeks = `replay_id IS NOT NULL AND ${condition}`;
  const replayIds = findResults(account, weeks, ...values).flatMap(({ replayId }) => replayId ?? []);
  if (replayIds.length === 0) return;
  account.sql.exec(`UPDATE weeks SET replay_id = NULL, replay = NULL WHERE ${weeks}`, ...values);
  account.post({ kind: "replay-drop", replayIds });
}
