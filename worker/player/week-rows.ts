import type { WeekResult } from "../../shared/api/runs.ts";
import type { Result } from "../../shared/core/result.ts";
import { ok } from "../../shared/core/result.ts";
import { FIRST_FORMAT, upgrade } from "../../shared/game/migrations.ts";
import type { Save } from "../../shared/game/save.ts";
import { formatRefusal } from "../../shared/game/save.ts";
import type { WeekView } from "../../shared/game/week/schema.ts";
import type { Contest } from "../day/spoilers.ts";
import { jsonRows } from "../storage/tables.ts";
import type { Account } from "./account.ts";

/** What a finished week keeps in order to be shown and played again. */
export interface StoredReplay {
  /** Of the log and the closing view. Release 1.0.0 wrote neither this nor the play hash. */
  format?: number;
  rulesVersion: number;
  contentHash: string;
  playHash?: string;
  /** A career's save as the week began. */
  snapshot: Save | null;
  log: string;
  /** How it ended. */
  view: WeekView;
}

/** A result as its row has it, which is with the replay's id only while there is a replay. One that names no ruleset is Classic. */
export const RESULT_COLUMN = "json_insert(json_set(result, '$.replayId', replay_id), '$.ruleset', 'classic')";

/** Newest first. */
export function findResults({ sql }: Account, condition: string, ...values: SqlStorageValue[]): WeekResult[] {
  return jsonRows(sql, `SELECT ${RESULT_COLUMN} FROM weeks WHERE ${condition} ORDER BY seq DESC`, ...values);
}

/** The newest that matches, with its closing view in today's format. */
export function openReplay(
  { sql }: Account,
  condition: string,
  value: string,
): Result<StoredReplay> | undefined {
  const query = `SELECT replay FROM weeks WHERE ${condition} AND replay_id IS NOT NULL ORDER BY seq DESC LIMIT 1`;
  const [replay] = jsonRows<StoredReplay>(sql, query, value);
  if (!replay) return undefined;
  const { format = FIRST_FORMAT, view } = replay;
  return formatRefusal(format) ?? ok({ ...replay, view: upgrade("closingView", view, format) });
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

/** For an entry that its Day has turned away. */
export function unrank({ sql }: Account, { date, mode }: Contest): void {
  sql.exec(
    "UPDATE weeks SET ranked = 0, result = json_set(result, '$.ranked', json('false')) WHERE ranked AND date = ? AND mode = ?",
    date,
    mode,
  );
}
