import { logError } from "../log.ts";

// D1 keeps each date's commitment apart from its Day, so that a Day which has lost its storage knows that it is not
// new. Play does not wait on D1: without it a date is taken to be new, and is witnessed at a later call.

async function orFalse(date: string, ask: () => Promise<boolean>): Promise<boolean> {
  return ask().catch((error) => {
    logError("witness-failed", error, { date });
    return false;
  });
}

export function wasWitnessed(db: D1Database, date: string): Promise<boolean> {
  return orFalse(
    date,
    async () => (await db.prepare("SELECT 1 FROM days WHERE date = ?").bind(date).first()) !== null,
  );
}

export function witnessDay(db: D1Database, date: string, commitment: string): Promise<boolean> {
  return orFalse(
    date,
    async () => (await db.prepare("REPLACE INTO days VALUES (?, ?)").bind(date, commitment).run()).success,
  );
}
