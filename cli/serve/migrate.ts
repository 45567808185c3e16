import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Miniflare } from "miniflare";
import { ServeProblem } from "../problems.ts";
import { MIGRATIONS_FOLDER } from "./built.ts";

/** Wrangler keeps the same table, so either tool can carry on from the other. */
const LEDGER = `CREATE TABLE IF NOT EXISTS d1_migrations (
  id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT UNIQUE, applied_at TIMESTAMP DEFAULT CURRENT_TIMESTAMP NOT NULL
)`;

/** Runs in a runtime of its own, so that the game never answers a request before its tables exist. */
export async function migrateDatabase(
  dataDir: string,
  databaseName: string,
  mayBeNew: boolean,
): Promise<void> {
  const runtime = new Miniflare({
    cf: false,
    defaultPersistRoot: dataDir,
    modules: true,
    script: "export default {}",
    d1Databases: { DB: databaseName },
  });
  try {
    const database = await runtime.getD1Database("DB");
    await database.prepare(LEDGER).run();
    const applied = (await database.prepare("SELECT name FROM d1_migrations").raw<[string]>()).flat();
    const known = readdirSync(MIGRATIONS_FOLDER).filter((name) => name.endsWith(".sql"));
    if (applied.some((name) => !known.includes(name))) {
      throw new ServeProblem(
        `${dataDir} was written by a newer version of the game. It has been left as it is.`,
      );
    }
    if (applied.length === 0 && !mayBeNew) {
      throw new ServeProblem(
        `${dataDir} holds games, but its database (in d1/) is empty or missing. Restore it from a backup, or start once with --new-database to go on without the run logs and replay links that it held.`,
      );
    }
    for (const name of known.filter((name) => !applied.includes(name)).sort()) {
      await database.batch([
        database.prepare(readFileSync(join(MIGRATIONS_FOLDER, name), "utf8")),
        database.prepare("INSERT INTO d1_migrations (name) VALUES (?)").bind(name),
      ]);
    }
  } finally {
    await runtime.dispose();
  }
}
