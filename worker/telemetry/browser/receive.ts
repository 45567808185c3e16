import { dayOfInstant } from "../../../shared/core/instant.ts";
import { errorsOfBatch, rollUpsOfBatch } from "../../../shared/telemetry/browser.ts";
import type { EventBatch } from "../../../shared/telemetry/schema/browser.ts";
import { addToRollUp } from "../roll-ups.ts";

/** Anyone can send an error, so past this many kinds in a day the new ones share a row. */
const MOST_GROUPS_A_DAY = 200;

const ADD_ERROR = `WITH room AS (
    SELECT count(*) < ${MOST_GROUPS_A_DAY} OR max(message = ?3 AND file = ?4) AS fits
    FROM browser_errors WHERE day = ?1 AND bot = ?2
  )
  INSERT INTO browser_errors
  SELECT ?1, ?2, iif(fits, ?3, '(others)'), iif(fits, ?4, ''), iif(fits, ?5, ''), 1, ?6 FROM room WHERE true
  ON CONFLICT DO UPDATE SET count = count + 1, on_phones = on_phones + ?6, place = excluded.place`;

/** All that is asked of a player's object, which writes nothing for it. */
export interface Sender {
  telemetry: boolean;
  bot: boolean;
  createdAt: number;
}

/** Adds a batch to sums that name nobody. No outbox stands behind it, so one that D1 refuses is lost. */
export async function receiveEvents(
  db: D1Database,
  { bot, createdAt }: Sender,
  batch: EventBatch,
  nowMs: number,
): Promise<void> {
  const today = dayOfInstant(nowMs);
  const writes = [
    ...rollUpsOfBatch(batch, dayOfInstant(createdAt), today).map((change) => addToRollUp(db, change, bot)),
    ...errorsOfBatch(batch).map(({ message, file, place }) =>
      db.prepare(ADD_ERROR).bind(today, Number(bot), message, file, place, Number(batch.device === "phone")),
    ),
  ];
  if (writes.length > 0) await db.batch(writes);
}
