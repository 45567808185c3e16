import { logError } from "../log.ts";
import { firstRow } from "../storage/rows.ts";

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 5 * 60_000;
/** Keeps one alarm under the platform's limit on subrequests. The rest go in the next. */
const MOST_AT_ONCE = 40;

type Row = { id: number; destination: string; message: string; attempts: number; dueAt: number };

/** The head of each destination's queue. Only a head may be sent, which keeps the queue in order. */
const HEADS = "outbox WHERE id IN (SELECT min(id) FROM outbox GROUP BY destination)";

/**
 * Messages for other objects and D1, stored in the same transaction as the change that caused them and
 * delivered at least once. A failing destination holds up no other.
 */
export class Outbox<Message extends { kind: string }> {
  private draining: Promise<void> | null = null;

  constructor(
    private readonly storage: DurableObjectStorage,
    private readonly deliver: (message: Message) => Promise<void>,
  ) {}

  add(destination: string, message: Message, delayMs = 0): void {
    this.storage.sql.exec(
      "INSERT INTO outbox (destination, message, due_at) VALUES (?, ?, ?)",
      destination,
      JSON.stringify(message),
      Date.now() + delayMs,
    );
  }

  holds(destination: string): boolean {
    return (
      firstRow(this.storage.sql, "SELECT 1 FROM outbox WHERE destination = ? LIMIT 1", destination) !==
      undefined
    );
  }

  cancel(destination: string): void {
    this.storage.sql.exec("DELETE FROM outbox WHERE destination = ?", destination);
  }

  cancelKinds(...kinds: Message["kind"][]): void {
    this.storage.sql.exec(
      "DELETE FROM outbox WHERE message ->> 'kind' IN (SELECT value FROM json_each(?))",
      JSON.stringify(kinds),
    );
  }

  /** Null when there is nothing to send. */
  nextDueAt(): number | null {
    return this.storage.sql.exec<{ dueAt: number | null }>(`SELECT min(due_at) AS dueAt FROM ${HEADS}`).one()
      .dueAt;
  }

  /** Call it straight after a write that added messages, so that the alarm commits with them. */
  async arm(): Promise<void> {
    const dueAt = this.nextDueAt();
    if (dueAt !== null) await this.storage.setAlarm(Math.max(dueAt, Date.now()));
  }

  /** Sends what is due. Callers that overlap share one pass, so no message is in flight twice. */
  drain(): Promise<void> {
    this.draining ??= this.sendDue().finally(() => {
      this.draining = null;
    });
    return this.draining;
  }

  private async sendDue(): Promise<void> {
    for (let left = MOST_AT_ONCE; left > 0; ) {
      const query = `SELECT id, destination, message, attempts, due_at AS dueAt FROM ${HEADS} AND due_at <= ? LIMIT ?`;
      const heads = this.storage.sql.exec<Row>(query, Date.now(), left).toArray();
      if (heads.length === 0) return;
      left -= heads.length;
      await Promise.all(heads.map((row) => this.send(row)));
    }
  }

  private async send({ id, destination, message, attempts }: Row): Promise<void> {
    // A row can be cancelled while in flight and its id taken by another, so the message must match too.
    const thisRow = "WHERE id = ? AND message = ?";
    try {
      await this.deliver(JSON.parse(message));
      this.storage.sql.exec(`DELETE FROM outbox ${thisRow}`, id, message);
    } catch (error) {
      logError("delivery-failed", error, { destination, attempts: attempts + 1 });
      const dueAt = Date.now() + Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** attempts);
      this.storage.sql.exec(
        `UPDATE outbox SET attempts = attempts + 1, due_at = ? ${thisRow}`,
        dueAt,
        id,
        message,
      );
    }
  }
}
