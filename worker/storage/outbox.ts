import { DAY_MS } from "../../shared/core/instant.ts";
import { minBy, sortBy } from "../../shared/core/lists.ts";
import { clamp } from "../../shared/core/maths.ts";
import { logError } from "../log.ts";
import { jsonRows } from "./tables.ts";

const FIRST_RETRY_MS = 1000;
/** Every wake is billed, and when D1 is full every player's outbox is failing at once. */
const LONGEST_RETRY_MS = 2 * DAY_MS;
/** A message waits this many times as long as it has been failing. */
const PATIENCE = 3;
// These keep one alarm under the platform's limit on subrequests. What is left goes in the next.
const DESTINATIONS_AT_ONCE = 20;
const MESSAGES_AT_ONCE = 10;
/** Rows are billed whatever their size, so letters share them. A row holds 2 MB, and a run log is a few kilobytes. */
const LETTERS_A_ROW = 50;

interface Letter<Message> {
  destination: string;
  message: Message;
  dueAt: number;
  attempts: number;
  failingSince: number | null;
}

/**
 * Messages for other objects and D1, stored in the same transaction as the change that caused them and
 * delivered at least once. A failing destination holds up no other.
 */
export class Outbox<Message extends { kind: string }> {
  /** Oldest first. The list is replaced and never changed, so it has been saved if it is `stored`. */
  private letters: readonly Letter<Message>[];
  private stored: readonly Letter<Message>[];
  /** When the alarm is set for, if this instance set it and it has not gone off. */
  private alarmAt = Number.POSITIVE_INFINITY;
  private readonly sending = new Map<string, Promise<void>>();

  constructor(
    private readonly storage: DurableObjectStorage,
    private readonly deliver: (message: Message, failingSince: number | null) => Promise<void>,
  ) {
    this.stored = jsonRows<Letter<Message>[]>(storage.sql, "SELECT letters FROM mail ORDER BY page").flat();
    this.letters = this.stored;
  }

  /** One transaction, for a change and whatever it adds or cancels here. */
  commit<Value>(change: () => Value): Value {
    const { letters, stored } = this;
    try {
      const value = this.storage.transactionSync(() => {
        const made = change();
        if (this.letters !== letters) this.save();
        return made;
      });
      if (this.letters !== letters) this.arm();
      return value;
    } catch (error) {
      Object.assign(this, { letters, stored });
      throw error;
    }
  }

  /** Within a commit, as the cancellings are. */
  add(destination: string, message: Message, delayMs = 0): void {
    const letter = { destination, message, dueAt: Date.now() + delayMs, attempts: 0, failingSince: null };
    this.letters = [...this.letters, letter];
  }

  holds(destination: string): boolean {
    return this.headOf(destination) !== undefined;
  }

  cancel(destination: string): void {
    this.remove((letter) => letter.destination === destination);
  }

  cancelKinds(...kinds: Message["kind"][]): void {
    this.remove(({ message }) => kinds.includes(message.kind));
  }

  /** Drops all but the latest of a kind. One that is failing stays, since it remembers how long to wait. */
  keepLatest(kind: Message["kind"], count: number): void {
    const older = this.letters.filter(({ message }) => message.kind === kind).slice(0, -count);
    this.remove((letter) => letter.failingSince === null && older.includes(letter));
  }

  /** Null when there is nothing to send. */
  nextDueAt(): number | null {
    return minBy(this.heads(), ({ dueAt }) => dueAt)?.dueAt ?? null;
  }

  /** Setting an alarm is a billed write, so one that is soon enough is left alone. */
  arm(): void {
    const dueAt = this.nextDueAt();
    if (dueAt === null || dueAt >= this.alarmAt) return;
    this.alarmAt = dueAt;
    // The runtime holds back the reply until this is stored, so there is no need to wait for it.
    void this.storage.setAlarm(Math.max(dueAt, Date.now()));
  }

  /** For the alarm: sends whatever is due. Whatever is failing goes too, so that it needs no wake of its own. */
  async drain(): Promise<void> {
    this.alarmAt = Number.POSITIVE_INFINITY;
    const ready = this.heads().filter(
      ({ dueAt, failingSince }) => dueAt <= Date.now() || failingSince !== null,
    );
    const due = sortBy(ready, ({ dueAt }) => dueAt).slice(0, DESTINATIONS_AT_ONCE);
    await Promise.all(due.map(({ destination }) => this.flush(destination)));
    this.save();
  }

  /** Sends one destination's messages now, due or not. Callers that overlap share one pass. */
  flush(destination: string): Promise<void> {
    const pass =
      this.sending.get(destination) ??
      this.sendInOrder(destination).finally(() => {
        this.sending.delete(destination);
        // The last pass to end saves for them all. If it never does, what has been sent is only sent again.
        if (this.sending.size === 0) this.save();
      });
    this.sending.set(destination, pass);
    return pass;
  }

  /** Only the head of a destination's queue may be sent, which keeps the queue in order. */
  private headOf(destination: string): Letter<Message> | undefined {
    return this.letters.find((letter) => letter.destination === destination);
  }

  private heads(): Letter<Message>[] {
    return [...new Map(this.letters.toReversed().map((letter) => [letter.destination, letter])).values()];
  }

  private remove(isToGo: (letter: Letter<Message>) => boolean): void {
    if (this.letters.some(isToGo)) this.letters = this.letters.filter((letter) => !isToGo(letter));
  }

  private save(): void {
    const { letters, storage } = this;
    if (letters === this.stored) return;
    const pages = Math.ceil(letters.length / LETTERS_A_ROW);
    storage.transactionSync(() => {
      for (let page = 0; page < pages; page++) {
        const json = JSON.stringify(letters.slice(page * LETTERS_A_ROW, (page + 1) * LETTERS_A_ROW));
        storage.sql.exec("REPLACE INTO mail VALUES (?, ?)", page, json);
      }
      storage.sql.exec("DELETE FROM mail WHERE page >= ?", pages);
    });
    this.stored = letters;
  }

  private async sendInOrder(destination: string): Promise<void> {
    for (let sent = 0; sent < MESSAGES_AT_ONCE; sent++) {
      const head = this.headOf(destination);
      if (!head || !(await this.send(head))) return;
    }
  }

  private async send(letter: Letter<Message>): Promise<boolean> {
    const { destination, message, failingSince } = letter;
    try {
      await this.deliver(message, failingSince);
    } catch (error) {
      const attempts = letter.attempts + 1;
      logError("delivery-failed", error, { destination, attempts });
      const since = failingSince ?? Date.now();
      const dueAt = Date.now() + clamp(PATIENCE * (Date.now() - since), FIRST_RETRY_MS, LONGEST_RETRY_MS);
      // It may have been cancelled while in flight.
      const index = this.letters.indexOf(letter);
      if (index >= 0)
        this.letters = this.letters.with(index, { ...letter, attempts, dueAt, failingSince: since });
      return false;
    }
    this.remove((other) => other === letter);
    return true;
  }
}
