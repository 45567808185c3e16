import { content } from "../../content/index.ts";
import type {
  CollectionPage,
  CollectionQuery,
  LedgerPage,
  LedgerQuery,
  PlayableRecords,
  RetiredPage,
} from "../../shared/api/belongings.ts";
import type { PageQuery } from "../../shared/api/common.ts";
import type { Result } from "../../shared/core/result.ts";
import { hasSeasons } from "../../shared/game/career/progress.ts";
import type { LedgerEntry, RetiredCareer } from "../../shared/game/career/schema.ts";
import { offerFor } from "../../shared/game/career/selling.ts";
import { trackOn, weeksARecord } from "../../shared/game/career/stereo.ts";
import type { Find } from "../../shared/sale/schema/record.ts";
import { type Listing, newestFirst, readPage } from "../storage/pages.ts";
import { countRows, firstRow, jsonRows, okJson } from "../storage/tables.ts";
import type { Account } from "./account.ts";

const SORTS: Record<CollectionQuery["sort"], Pick<Listing, "key" | "order">> = {
  newest: { key: "found_at", order: "DESC" },
  oldest: { key: "found_at", order: "ASC" },
  artist: { key: "lower(json ->> '$.record.artist')", order: "ASC" },
  worth: { key: "json ->> 'worth'", order: "DESC" },
  year: { key: "json ->> '$.record.year'", order: "ASC" },
};

const ONLY = { gems: "json ->> 'gem'", tickets: "json ->> 'ticket' IS NOT NULL" };

/** A search pays no heed to case, accents or the curl of an apostrophe. */
function folded(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/[\p{Mark}'‘’]/gu, "")
    .toLowerCase();
}

/** What is pasted brings its sentence's quotes and stops. A search of marks alone is taken as it stands. */
function termsOf(search: string): string[] {
  const typed = folded(search).split(/\s+/);
  const bare = typed.map((term) =>
    term.replace(/^[\p{Quotation_Mark}`([]+|[\p{Quotation_Mark}\p{Terminal_Punctuation}`)\]]+$/gu, ""),
  );
  return bare.some(Boolean) ? bare : typed;
}

function wordsOf({ record: { artist, title, label, genre, year }, town, shop }: Find): string {
  return folded([artist, title, label, genre, year, town, shop].join(" "));
}

/** A daily's records, as JSON to add to its run's row. The view `collection` reads them there. */
export function keepsakesOf(account: Account, finds: readonly Find[]): string | null {
  const entries = finds.map((find) => [find.id, { foundAt: account.nowMs(), words: wordsOf(find), find }]);
  return finds.length > 0 ? JSON.stringify(Object.fromEntries(entries)) : null;
}

/** A career's records, which have a row each. A keepsake that it changes moves from its run to a row of its own. */
export function saveFinds(account: Account, finds: readonly Find[]): void {
  const { sql } = account;
  for (const find of finds) {
    const [id, json] = [find.id, JSON.stringify(find)];
    if (sql.exec("UPDATE finds SET json = ? WHERE id = ?", json, id).rowsWritten > 0) continue;
    const query =
      "SELECT runs.id AS runId, value ->> 'foundAt' AS foundAt FROM runs, json_each(keepsakes) WHERE key = ?";
    const kept =
      find.origin === "daily" ? firstRow<{ runId: string; foundAt: number }>(sql, query, id) : undefined;
    sql.exec(
      "INSERT INTO finds VALUES (?, ?, ?, ?)",
      id,
      kept?.foundAt ?? account.nowMs(),
      wordsOf(find),
      json,
    );
    const without = "UPDATE runs SET keepsakes = json_patch(keepsakes, json_object(?, NULL)) WHERE id = ?";
    if (kept) sql.exec(without, id, kept.runId);
  }
}

export function readFinds({ sql }: Account, ids: readonly string[]): Find[] {
  return ids.flatMap((id) => jsonRows<Find>(sql, "SELECT json FROM collection WHERE id = ? LIMIT 1", id));
}

function matching({ q, origin, status, genre, only }: CollectionQuery): { source: string; values: string[] } {
  const filters: [string, string | undefined][] = [
    [
      "NOT EXISTS (SELECT 1 FROM json_each(?) WHERE instr(words, value) = 0)",
      q && JSON.stringify(termsOf(q)),
    ],
    ["json ->> 'origin' = ?", origin],
    ["json ->> 'status' = ?", status],
    ["json ->> '$.record.genre' = ?", genre],
  ];
  const used = filters.flatMap(([condition, value]) => (value ? { condition, value } : []));
  const conditions = [only ? ONLY[only] : "true", ...used.map(({ condition }) => condition)];
  return { source: `collection WHERE ${conditions.join(" AND ")}`, values: used.map(({ value }) => value) };
}

function totalsOf(sql: SqlStorage): CollectionPage["totals"] {
  const query = `SELECT count(*) AS records, total(json ->> 'worth') AS worth, total(json ->> 'gem') AS gems,
    total((json ->> '$.ticket.was') - (json ->> 'paid')) AS saved FROM collection WHERE json ->> 'status' != 'sold'`;
  return sql.exec<CollectionPage["totals"]>(query).one();
}

export function readCollection({ sql }: Account, query: CollectionQuery): Result<string> {
  const { source, values } = matching(query);
  const page = readPage<Find>(sql, { source, values, json: "json", id: "id", ...SORTS[query.sort] }, query);
  if (!page.ok) return page;
  return okJson<CollectionPage>({
    finds: page.value.items.map((find) => ({ ...find, offer: offerFor(content, find) })),
    cursor: page.value.cursor,
    total: countRows(sql, source, ...values),
    totals: totalsOf(sql),
    genres: jsonRows(sql, "SELECT DISTINCT json -> '$.record.genre' FROM collection ORDER BY 1"),
  });
}

export function addToLedger({ sql }: Account, entries: readonly LedgerEntry[]): void {
  for (const entry of entries) sql.exec("INSERT INTO ledger (json) VALUES (?)", JSON.stringify(entry));
}

const CAREER = "coalesce(json ->> 'career', 1)";

/** Reads back from the end, so its cost does not grow with the career. */
export function ledgerOfWeek({ sql }: Account, career: number, week: number): LedgerEntry[] {
  const lastEarlier = `SELECT seq FROM ledger WHERE json ->> 'week' < ?1 OR ${CAREER} < ?2 ORDER BY seq DESC LIMIT 1`;
  const query = `SELECT json FROM ledger WHERE seq > coalesce((${lastEarlier}), 0) AND json ->> 'week' = ?1`;
  return jsonRows(sql, query, week, career);
}

export function readLedger({ sql }: Account, { career, ...query }: LedgerQuery): Result<string> {
  const ofOne = career !== undefined && { source: `ledger WHERE ${CAREER} = ?`, values: [career] };
  const page = readPage<LedgerEntry>(sql, { ...newestFirst("ledger", "json"), ...ofOne }, query);
  return page.ok ? okJson<LedgerPage>({ entries: page.value.items, cursor: page.value.cursor }) : page;
}

export function addRetired({ sql }: Account, career: RetiredCareer): void {
  sql.exec("INSERT INTO retired (json) VALUES (?)", JSON.stringify(career));
}

export function readRetired({ sql }: Account, query: PageQuery): Result<string> {
  const page = readPage<RetiredCareer>(sql, newestFirst("retired", "json"), query);
  return page.ok ? okJson<RetiredPage>({ careers: page.value.items, cursor: page.value.cursor }) : page;
}

/** One record for each track that the collection can still play: the most worn, so that none is left half used. */
export function readPlayable({ sql }: Account): Result<string> {
  if (!hasSeasons(content)) return okJson<PlayableRecords>({ records: [] });
  const [tradeId = null] = jsonRows<string | null>(
    sql,
    "SELECT coalesce(save -> '$.state.progress.tradeId', 'null') FROM runs WHERE mode = 'career'",
  );
  const weeks = weeksARecord(content, tradeId);
  const query = `SELECT json FROM collection WHERE json ->> 'status' = 'kept' AND coalesce(json ->> 'plays', 0) < ?
    ORDER BY json ->> 'plays' DESC, found_at`;
  const byTrack = new Map<string, PlayableRecords["records"][number]>();
  for (const find of jsonRows<Find>(sql, query, weeks)) {
    const track = trackOn(content, find);
    if (!track) continue;
    const first = byTrack.get(track.name) ?? { find, track, weeksLeft: weeks - (find.plays ?? 0), copies: 0 };
    byTrack.set(track.name, { ...first, copies: first.copies + 1 });
  }
  return okJson<PlayableRecords>({ records: [...byTrack.values()] });
}
