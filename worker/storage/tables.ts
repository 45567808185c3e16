import { type Refused, refuse } from "../../shared/core/result.ts";

export const NEWER_STORAGE: Refused = refuse(
  "newer-storage",
  "This was saved by a newer version of the game. It has been left as it is.",
);

/** How many migrations an object has had. Asking writes nothing, so an unused object stays empty. */
export function storageVersion(sql: SqlStorage): number {
  const isSetUp = sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'storage_version'").toArray().length > 0;
  return isSetUp ? sql.exec<{ version: number }>("SELECT version FROM storage_version").one().version : 0;
}

/**
 * Brings an object's tables up to date, all or nothing. Returns false, having touched nothing, if a newer
 * release wrote them. A released migration is never edited: add another.
 */
export function migrate(storage: DurableObjectStorage, migrations: readonly string[]): boolean {
  const { sql } = storage;
  const version = storageVersion(sql);
  if (version >= migrations.length) return version === migrations.length;
  storage.transactionSync(() => {
    for (const migration of migrations.slice(version)) sql.exec(migration);
    sql.exec("CREATE TABLE IF NOT EXISTS storage_version (version INTEGER NOT NULL)");
    sql.exec("REPLACE INTO storage_version (rowid, version) VALUES (1, ?)", migrations.length);
  });
  return true;
}
