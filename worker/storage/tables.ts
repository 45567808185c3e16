import { ok, type Refused, refuse } from "../../shared/core/result.ts";

export const NEWER_STORAGE: Refused = refuse(
  "newer-storage",
  "This was saved by a newer version of the game. It has been left as it is.",
);

/** SQL, or code for what SQL cannot do. Such code calls nothing that a later release might change. */
export type TableMigration = string | ((sql: SqlStorage) => void);

/** How many migrations an object has had. Asking writes nothing, so an unused object stays empty. */
export function storageVersion(sql: SqlStorage): number {
  const isSetUp = sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'storage_version'").toArray().length > 0;
  return isSetUp ? sql.exec<{ version: number }>("SELECT version FROM storage_version").one().version : 0;
}

/**
 * Brings an object's tables up to date, all or nothing. Returns false, having touched nothing, if a newer
 * release wrote them. A released migration is never edited: add another.
 */
export function migrate(storage: DurableObjectStorage, migrations: readonly TableMigration[]): boolean {
  const { sql } = storage;
  const version = storageVersion(sql);
  if (version >= migrations.length) return version === migrations.length;
  storage.transactionSync(() => {
    for (const migration of migrations.slice(version)) {
      if (typeof migration === "string") sql.exec(migration);
      else migration(sql);
    }
    sql.exec("CREATE TABLE IF NOT EXISTS storage_version (version INTEGER NOT NULL)");
    sql.exec("REPLACE INTO storage_version (rowid, version) VALUES (1, ?)", migrations.length);
  });
  return true;
}

/** The first row that a query gives, if any. */
export function firstRow<Row extends Record<string, SqlStorageValue>>(
  sql: SqlStorage,
  query: string,
  ...values: SqlStorageValue[]
): Row | undefined {
  return sql.exec<Row>(query, ...values).toArray()[0];
}

/** Reads a query whose one column is JSON that this code wrote, and so needs no checking. */
export function jsonRows<Value>(sql: SqlStorage, query: string, ...values: SqlStorageValue[]): Value[] {
  return Array.from(sql.exec(query, ...values).raw<[string]>(), ([json]) => JSON.parse(json));
}

export function countRows(sql: SqlStorage, source: string, ...values: SqlStorageValue[]): number {
  return sql.exec<{ count: number }>(`SELECT count(*) AS count FROM ${source}`, ...values).one().count;
}

/** A reply as JSON text. The type argument holds it to its schema. */
export function okJson<Reply>(reply: Reply): { ok: true; value: string } {
  return ok(JSON.stringify(reply));
}
