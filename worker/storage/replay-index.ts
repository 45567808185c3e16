import { DurableObject } from "cloudflare:workers";
import { ALPHABET } from "../codes.ts";
import { firstRow, migrate } from "./tables.ts";

// A replay lives in its player's object, and the index says only which object that is. Its link must open for good, so
// a row is never given up. It starts in D1, and the hourly job moves it to an archive, which D1's limit does not touch.

const HOUR_MS = 3_600_000;
/** Each archive has its turn every 32 hours, and a row takes two turns, so this keeps up with 600,000 replays a day. */
const ROWS_A_TURN = 50_000;

const MIGRATIONS: readonly string[] = [
  "CREATE TABLE replays (id TEXT PRIMARY KEY, player_id TEXT NOT NULL) WITHOUT ROWID",
];

const AMONG = "id IN (SELECT value FROM json_each(?))";

/** One for each character that a replay's id can start with. */
export class ReplayArchive extends DurableObject {
  /** Takes a JSON object of players' ids, by replay. Gives the replays that are new to it. */
  add(owners: string): string[] {
    const query = "INSERT OR IGNORE INTO replays SELECT key, value FROM json_each(?) RETURNING id";
    return Array.from(this.open().exec(query, owners).raw<[string]>(), ([id]) => id);
  }

  drop(replayIds: string[]): void {
    this.open().exec(`DELETE FROM replays WHERE ${AMONG}`, JSON.stringify(replayIds));
  }

  ownerOf(replayId: string): string | null {
    const query = "SELECT player_id AS owner FROM replays WHERE id = ?";
    return firstRow<{ owner: string }>(this.open(), query, replayId)?.owner ?? null;
  }

  private open(): SqlStorage {
    if (!migrate(this.ctx.storage, MIGRATIONS))
      throw new Error("A newer release wrote this archive's tables");
    return this.ctx.storage.sql;
  }
}

export interface HasReplayIndex {
  DB: D1Database;
  /** Optional, since a set-up written for release 1.0.0 binds none. Every row then stays in D1. */
  REPLAY_ARCHIVE?: DurableObjectNamespace<ReplayArchive>;
}

function archiveOf(env: HasReplayIndex, replayId: string): DurableObjectStub<ReplayArchive> | undefined {
  return env.REPLAY_ARCHIVE?.getByName(replayId.charAt(0));
}

export async function addReplay({ DB }: HasReplayIndex, replayId: string, playerId: string): Promise<void> {
  await DB.prepare("INSERT OR IGNORE INTO replays VALUES (?, ?)").bind(replayId, playerId).run();
}

async function dropFromD1({ DB }: HasReplayIndex, replayIds: string[]): Promise<void> {
  await DB.prepare(`DELETE FROM replays WHERE ${AMONG}`).bind(JSON.stringify(replayIds)).run();
}

export async function dropReplays(env: HasReplayIndex, replayIds: string[]): Promise<void> {
  await dropFromD1(env, replayIds);
  for (const initial of new Set(replayIds.map((id) => id.charAt(0))))
    await archiveOf(env, initial)?.drop(replayIds.filter((id) => id.startsWith(initial)));
}

/** A row is in its archive before it leaves D1, so asking in this order misses none. */
export async function replayOwner(env: HasReplayIndex, replayId: string): Promise<string | null> {
  const query = env.DB.prepare("SELECT player_id FROM replays WHERE id = ?").bind(replayId);
  return (
    (await query.first<string>("player_id")) ?? (await archiveOf(env, replayId)?.ownerOf(replayId)) ?? null
  );
}

/** A row is copied in one turn and leaves D1 in the next, so a backup that is taken meanwhile has it somewhere. */
export async function archiveReplays(env: HasReplayIndex, nowMs: number): Promise<void> {
  const initial = ALPHABET.charAt(Math.floor(nowMs / HOUR_MS) % ALPHABET.length);
  const archive = archiveOf(env, initial);
  if (!archive) return;
  const query = `SELECT id, player_id FROM replays WHERE id > ?1 AND id < ?1 || '~' LIMIT ${ROWS_A_TURN}`;
  const rows = await env.DB.prepare(query).bind(initial).raw<[string, string]>();
  if (rows.length === 0) return;
  const copied = new Set(await archive.add(JSON.stringify(Object.fromEntries(rows))));
  await dropFromD1(
    env,
    rows.map(([id]) => id).filter((id) => !copied.has(id)),
  );
  // Any of these was dropped meanwhile, perhaps before the archive had it.
  const gone = env.DB.prepare("SELECT value FROM json_each(?) WHERE value NOT IN (SELECT id FROM replays)");
  await archive.drop((await gone.bind(JSON.stringify([...copied])).raw<[string]>()).flat());
}
