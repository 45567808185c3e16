import { logError } from "../log.ts";

export async function listAsVoid(db: D1Database, date: string, isVoid: boolean): Promise<void> {
  const query = isVoid
    ? "INSERT OR IGNORE INTO void_dates VALUES (?)"
    : "DELETE FROM void_dates WHERE date = ?";
  await db.prepare(query).bind(date).run();
}

/** In order. Null if D1 does not answer, since nothing that a player does may depend on it. */
export async function readVoidDates(db: D1Database): Promise<string[] | null> {
  try {
    return (await db.prepare("SELECT date FROM void_dates ORDER BY date").raw<[string]>()).flat();
  } catch (error) {
    logError("void-dates-failed", error);
    return null;
  }
}
