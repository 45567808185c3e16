import type { LedgerPage } from "../../shared/api/belongings.ts";
import type { PageQuery } from "../../shared/api/common.ts";
import type { Result } from "../../shared/core/result.ts";
import type { LedgerEntry } from "../../shared/game/career/schema.ts";
import { newestFirst, readPage } from "../storage/pages.ts";
import { jsonRows, okJson } from "../storage/tables.ts";
import type { Account } from "./account.ts";

export function addToLedger({ sql }: Account, entries: readonly LedgerEntry[]): void {
  for (const entry of entries) sql.exec("INSERT INTO ledger (json) VALUES (?)", JSON.stringify(entry));
}

/** Reads back from the end, so its cost does not grow with the career. */
export function ledgerOfWeek({ sql }: Account, week: number): LedgerEntry[] {
  const lastEarlier = "SELECT seq FROM ledger WHERE json ->> 'week' < ?1 ORDER BY seq DESC LIMIT 1";
  return jsonRows(
    sql,
    `SELECT json FROM ledger WHERE seq > coalesce((${lastEarlier}), 0) AND json ->> 'week' = ?1`,
    week,
  );
}

export function readLedger({ sql }: Account, query: PageQuery): Result<string> {
  const page = readPage<LedgerEntry>(sql, newestFirst("ledger", "json"), query);
  return page.ok ? okJson<LedgerPage>({ entries: page.value.items, cursor: page.value.cursor }) : page;
}
