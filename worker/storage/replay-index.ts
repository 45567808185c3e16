// A replay lives in its player's object. D1 says only which object that is.

export async function addReplay(db: D1Database, replayId: string, playerId: string): Promise<void> {
  await db.prepare("INSERT OR IGNORE INTO replays VALUES (?, ?)").bind(replayId, playerId).run();
}

export async function dropReplays(db: D1Database, replayIds: string[]): Promise<void> {
  const query = "DELETE FROM replays WHERE id IN (SELECT value FROM json_each(?))";
  await db.prepare(query).bind(JSON.stringify(replayIds)).run();
}

export function replayOwner(db: D1Database, replayId: string): Promise<string | null> {
  return db.prepare("SELECT player_id FROM replays WHERE id = ?").bind(replayId).first<string>("player_id");
}
