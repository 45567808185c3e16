import { DAY_MS } from "../../shared/core/instant.ts";
import { clamp } from "../../shared/core/maths.ts";
import { logError } from "../log.ts";
import { countRows, firstRow } from "./tables.ts";

const FIRST_RETRY_MS = 1000;
/** Every wake is billed, and when D1 is full every player's outbox is failing at once. */
const LONGEST_RETRY_MS = 2 * DAY_MS;
/** A message waits this many times as long as it has been failing. */
const PATIENCE = 3;
// These keep one alarm under the platform's limit on subrequests. What is left goes in the next.
const DESTINATIONS_AT_ONCE = 20;
const MESSAGES_AT_ONCE = 10;

type Row = { id: number; message: string; attempts: number; failingSince: number | null };

/** The head of each destination's queue. Only a head may be sent, which keeps the queue in order. */
const HEADS = "outbox WHERE id IN (SELECT min(id) FROM outbox GROUP BY destination)";

/**
 * Messages for other objects and D1, stored in the same transaction as the change that caused them and
 * delivered at least once. A failing destination holds up no other.
 */
export class Outbox<Message extends { kind: string }> {
  /** Whether a message has been added since the alarm was last set. */
  private needsAlarm = false;
  /** When the alarm is set for, if this instance set it and it has not gone off. */
  private alarmAt = Number.POSITIVE_INFINITY;
  private readonly sending = new Map<string, Promise<void>>();

  constructor(
    private readonly storage: DurableObjectStorage,
    private readonly deliver: (message: Message, failingSince: number | null) => Promise<void>,
  ) {}

  add(destination: string, message: Message, delayMs = 0): void {
    this.needsAlarm = true;
    this.storage.sql.exec(
      "INSERT INTO outbox (destination, message, due_at) VALUES (?, ?, ?)",
      destination,
      JSON.stringify(message),
      Date.now() + delayMs,
    );
  }

  holds(destination: string): boolean {
    return countRows(this.storage.sql, "outbox WHERE destination = ?", destination) > 0;
  }

  cancel(destination: string): void {
    this.remove("WHERE destination = ?", destination);
  }

  cancelKinds(...kinds: Message["kind"][]): void {
    this.remove("WHERE message ->> 'kind' IN (SELECT value FROM json_each(?))", JSON.stringify(kinds));
  }

  /** Drops all but the latest of a kind. One that is failing stays, since it remembers how long to wait. */
  keepLatest(kind: Message["kind"], count: number): void {
    const older = "SELECT id FROM outbox WHERE message ->> 'kind' = ? ORDER BY id DESC LIMIT -1 OFFSET ?";
    this.remove(`WHERE failing_since IS NULL AND id IN (${older})`, kind, count);
  }

  /** Null when there is nothing to send. */
  nextDueAt(): number | null {
    return this.storage.sql.exec<{ dueAt: number | null }>(`SELECT min(due_at) AS dueAt FROM ${HEADS}`).one()
      .dueAt;
  }

  /** Call it straight after a write, so that the alarm commits with any messages that the write added. */
  armIfNeeded(): void {
    if (this.needsAlarm) this.arm();
  }

  /** Setting an alarm is a billed write, so one that is soon enough is left alone. */
  arm(): void {
    this.needsAlarm = false;
    const dueAt = this.nextDueAt();
    if (dueAt === null || dueAt >= this.alarmAt) return;
    this.alarmAt = dueAt;
    // The runtime holds back the reply until this is stored, so there is no need to wait for it.
    void this.storage.setAlarm(Math.max(dueAt, Date.now()));
  }

  /** For the alarm: sends whatever is due. Whatever is failing goes too, so that it needs no wake of its own. */
  async drain(): Promise<void> {
    this.alarmAt = Number.POSITIVE_INFINITY;
    const query = `SELECT destination FROM ${HEADS} AND (due_at <= ? OR failing_since IS NOT NULL)
      ORDER BY due_at LIMIT ${DESTINATIONS_AT_ONCE}`;
    const due = this.storage.sql.exec<{ destination: string }>(query, Date.now()).toArray();
    await Promise.all(due.map(({ destination }) => this.flush(destination)));
  }

  /** Sends one destination's messages now, due or not. Callers that overlap share one pass. */
  flush(destination: string): Promise<void> {
    const pass =
      this.sending.get(destination) ??
      this.sendInOrder(destination).finally(() => this.sending.delete(destination));
    this.sending.set(destination, pass);
    return pass;
  }

  private remove(where: string, ...values: SqlStorageValue[]): void {
    this.storage.sql.exec(`DELETE FROM outbox ${where}`, ...values);
  }

  private async sendInOrder(destination: string): Promise<void> {
    const query = `SELECT id, message, attempts, failing_since AS failingSince FROM outbox
      WHERE destination = ? ORDER BY id LIMIT 1`;
    for (let sent = 0; sent < MESSAGES_AT_ONCE; sent++) {
      const head = firstRow<Row>(this.storage.sql, query, destination);
      if (!head || !(await this.send(destination, head))) return;
    }
  }

  private async send(destination: string, { id, message, attempts, failingSince }: Row): Promise<boolean> {
    // A row can be cancelled while in flight and its id taken by another, so the message must match too.
    const thisRow = "WHERE id = ? AND message = ?";
    try {
      await this.deliver(JSON.parse(message), failingSince);
    } catch (error) {
      logError("delivery-failed", error, { destination, attempts: attempts + 1 });
      const since = failingSince ?? Date.now();
      const dueAt = Date.now() + clamp(PATIENCE * (Date.now() - since), FIRST_RETRY_MS, LONGEST_RETRY_MS);
      this.storage.sql.exec(
        `UPDATE outbox SET attempts = attempts + 1, due_at = ?, failing_since = ? ${thisRow}`,
        dueAt,
        since,
        id,
        message,
      );
      return false;
    }
    this.remove(thisRow, id, message);
    return true;
  }
}
