import { DurableObject } from "cloudflare:workers";
import { DAY_MS } from "../../shared/core/instant.ts";
import type { Vitals } from "../../shared/telemetry/schema/operator.ts";
import { jsonRows, migrate } from "../storage/tables.ts";

const MIGRATIONS: readonly string[] = [
  `CREATE TABLE totals (json TEXT NOT NULL);
   -- Each player whose logs D1 has refused, by pseudonym.
   CREATE TABLE waiting (player TEXT PRIMARY KEY, since INTEGER NOT NULL, heard_at INTEGER NOT NULL) WITHOUT ROWID;`,
];

/** The runtime may evict an object that has been idle for 70 seconds. */
const SAVE_AFTER_MS = 60_000;
/** A failing outbox reports at least every second day. One that has not was put right, and its word of that was lost. */
const FORGET_AFTER_MS = 4 * DAY_MS;

/** A little over the time between two runs of the hourly job. */
const RECENT_MS = 65 * 60_000;

/** Actions by how they ended, and faults by their event. */
export type Counts = Record<"actions" | "faults", Record<string, number>>;

export function addCounts(sums: Counts, more: Counts): void {
  for (const kind of ["actions", "faults"] as const) {
    for (const [name, by] of Object.entries(more[kind])) sums[kind][name] = (sums[kind][name] ?? 0) + by;
  }
}

interface Totals extends Counts {
  logsRefused: number;
  /** When each kind of fault was last heard of. */
  faultsAt: Record<string, number>;
}

function secondsSince(ms: number): number {
  return Math.max(0, Math.floor((Date.now() - ms) / 1000));
}

/** One for the deployment. It holds what must still be known when D1 takes no writes, by the real clock. */
export class Monitor extends DurableObject {
  private readonly sql: SqlStorage = this.ctx.storage.sql;
  private totals: Totals | undefined;
  private saving: ReturnType<typeof setTimeout> | null = null;

  add(counts: Counts): void {
    const totals = this.toChange();
    addCounts(totals, counts);
    for (const event of Object.keys(counts.faults)) totals.faultsAt[event] = Date.now();
  }

  /** However often a player's outbox fails, its row is written once a day. */
  logRefused(player: string, since: number): void {
    this.toChange().logsRefused++;
    this.sql.exec(
      `INSERT INTO waiting VALUES (?1, ?2, ?3)
        ON CONFLICT DO UPDATE SET since = ?2, heard_at = ?3 WHERE heard_at < ?3 - ${DAY_MS}`,
      ...[player, since, Date.now()],
    );
  }

  logNoLongerWaits(player: string): void {
    this.open();
    this.sql.exec("DELETE FROM waiting WHERE player = ?", player);
  }

  /** What is shown is saved first, since Prometheus takes a count that falls for one that began again from nothing. */
  read(): NonNullable<Vitals["counts"]> {
    const { actions, faults, logsRefused, faultsAt } = this.open();
    this.save();
    this.sql.exec("DELETE FROM waiting WHERE heard_at < ?", Date.now() - FORGET_AFTER_MS);
    const { players, since } = this.sql
      .exec<{ players: number; since: number | null }>(
        "SELECT count(*) AS players, min(since) AS since FROM waiting",
      )
      .one();
    return {
      actions,
      faults,
      recent_faults: Object.entries(faultsAt).flatMap(([event, at]) =>
        Date.now() - at < RECENT_MS ? [event] : [],
      ),
      logs_refused: logsRefused,
      players_waiting: players,
      oldest_log_s: since === null ? 0 : secondsSince(since),
    };
  }

  private open(): Totals {
    if (this.totals) return this.totals;
    if (!migrate(this.ctx.storage, MIGRATIONS)) throw new Error("A newer release wrote the Monitor's tables");
    const [stored] = jsonRows<Totals>(this.sql, "SELECT json FROM totals");
    this.totals = stored ?? { actions: {}, faults: {}, logsRefused: 0, faultsAt: {} };
    return this.totals;
  }

  /** The timer also keeps the object, and so the counts, in memory. */
  private toChange(): Totals {
    const totals = this.open();
    this.saving ??= setTimeout(() => this.save(), SAVE_AFTER_MS);
    return totals;
  }

  private save(): void {
    if (this.saving === null) return;
    clearTimeout(this.saving);
    this.saving = null;
    this.sql.exec("REPLACE INTO totals (rowid, json) VALUES (1, ?)", JSON.stringify(this.totals));
  }
}

export interface HasMonitor {
  /** Optional, since a set-up written for release 1.0.0 binds none. */
  MONITOR?: DurableObjectNamespace<Monitor>;
}

export function monitorOf({ MONITOR }: HasMonitor): DurableObjectStub<Monitor> | undefined {
  return MONITOR?.getByName("monitor");
}
