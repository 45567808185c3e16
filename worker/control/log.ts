import type { ActName, ActPage, LoggedAct, LogQuery } from "../../shared/api/control.ts";
import { ok, type Refused, type Result, refuse } from "../../shared/core/result.ts";
import type { Env } from "../env.ts";
import { logError } from "../log.ts";
import { askObject } from "../objects.ts";
import { nowMs } from "../settings.ts";

export interface Act {
  act: ActName;
  subject: string;
  reason?: string;
}

const UNLOGGED: Refused = refuse("unavailable", "D1 would not take the log's line, so nothing was done.");

async function begin(env: Env, { act, subject, reason }: Act): Promise<number | null> {
  const query = "INSERT INTO control_log (at, act, subject, reason) VALUES (?, ?, ?, ?) RETURNING seq";
  try {
    return await env.DB.prepare(query)
      .bind(nowMs(env), act, subject, reason ?? null)
      .first<number>("seq");
  } catch (error) {
    logError("control-log-failed", error, { act });
    return null;
  }
}

/** The line is written first, so that no act goes unlogged, whatever fails. */
export async function logged<Value>(
  env: Env,
  act: Act,
  work: () => Promise<Result<Value>>,
  noteOn?: (value: Value) => string,
): Promise<Result<Value>> {
  const seq = await begin(env, act);
  if (seq === null) return UNLOGGED;
  const result = await work();
  const note = result.ok && noteOn ? noteOn(result.value) : null;
  await env.DB.prepare("UPDATE control_log SET outcome = ?, note = ? WHERE seq = ?")
    .bind(result.ok ? "done" : result.error.code, note, seq)
    .run()
    .catch((error) => logError("control-log-failed", error, { act: act.act }));
  return result;
}

export function readLog(db: D1Database, { limit, cursor }: LogQuery): Promise<Result<ActPage>> {
  const query = `SELECT seq, at, act, subject, reason, outcome, note FROM control_log
    WHERE seq < ? ORDER BY seq DESC LIMIT ?`;
  const before = cursor ? Number(cursor) : Number.MAX_SAFE_INTEGER;
  return askObject("control log", async () => {
    const { results } = await db
      .prepare(query)
      .bind(before, limit + 1)
      .all<LoggedAct>();
    const acts = results.slice(0, limit);
    return ok({ acts, cursor: results.length > limit ? String(acts.at(-1)?.seq) : null });
  });
}
