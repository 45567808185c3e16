import { sha256Hex } from "../../shared/core/hash.ts";
import type { TableMigration } from "../storage/tables.ts";

/** Content and plans go on a shelf, once each and under their hashes, which a run's row in `frozen` names. */
function shelveWeeks(sql: SqlStorage): void {
  sql.exec(`CREATE TABLE shelf (hash TEXT PRIMARY KEY, json TEXT NOT NULL);
    ALTER TABLE frozen RENAME TO unshelved;
    -- A typed seed's run keeps its benchmark, once it has been reviewed.
    CREATE TABLE frozen (
      run_id TEXT PRIMARY KEY, content_hash TEXT NOT NULL, plan_hash TEXT,
      snapshot TEXT, opening_levels TEXT, benchmark TEXT
    ) WITHOUT ROWID`);
  const shelve = (hash: string, json: string): string => {
    sql.exec("INSERT OR IGNORE INTO shelf VALUES (?, ?)", hash, json);
    return hash;
  };
  for (const { runId } of sql.exec<{ runId: string }>("SELECT run_id AS runId FROM unshelved").toArray()) {
    const { week } = sql.exec<{ week: string }>("SELECT week FROM unshelved WHERE run_id = ?", runId).one();
    const { plan, content, contentHash } = JSON.parse(week);
    const planJson = JSON.stringify(plan);
    if (content) shelve(contentHash, JSON.stringify({ content, format: plan.format }));
    sql.exec(
      "INSERT INTO frozen SELECT run_id, ?, ?, snapshot, opening_levels, NULL FROM unshelved WHERE run_id = ?",
      ...[contentHash, plan && shelve(sha256Hex(planJson), planJson), runId],
    );
  }
  sql.exec("DROP TABLE unshelved");
}

/** Each index entry is a billed write, so there are only those that an action needs. */
export const MIGRATIONS: readonly TableMigration[] = [
  `CREATE TABLE profile (json TEXT NOT NULL);

   -- The one row that most actions write. At the end of a week its log moves to weeks.
   CREATE TABLE runs (
     id TEXT PRIMARY KEY, mode TEXT NOT NULL, date TEXT, seed TEXT, night INTEGER,
     week_key TEXT, started_at INTEGER NOT NULL, updated_at INTEGER NOT NULL,
     revision INTEGER NOT NULL DEFAULT 0, log_length INTEGER NOT NULL DEFAULT 0, score INTEGER,
     last_step TEXT, save TEXT, log TEXT NOT NULL DEFAULT ''
   );

   -- What a run needs but seldom changes: its frozen week, and how a career stood as that week began.
   CREATE TABLE frozen (run_id TEXT PRIMARY KEY, snapshot TEXT, opening_levels TEXT, week TEXT NOT NULL);

   CREATE TABLE weeks (
     seq INTEGER PRIMARY KEY, run_id TEXT NOT NULL, mode TEXT NOT NULL, date TEXT, ranked INTEGER NOT NULL,
     replay_id TEXT, result TEXT NOT NULL, replay TEXT
   );

   CREATE TABLE finds (
     id TEXT PRIMARY KEY, found_at INTEGER NOT NULL, words TEXT NOT NULL, json TEXT NOT NULL
   ) WITHOUT ROWID;

   CREATE TABLE ledger (seq INTEGER PRIMARY KEY, json TEXT NOT NULL);

   CREATE TABLE outbox (
     id INTEGER PRIMARY KEY, destination TEXT NOT NULL, due_at INTEGER NOT NULL,
     attempts INTEGER NOT NULL DEFAULT 0, message TEXT NOT NULL
   );`,
  shelveWeeks,
  "ALTER TABLE runs ADD COLUMN deferred INTEGER NOT NULL DEFAULT 0",
  `ALTER TABLE runs ADD COLUMN ruleset TEXT NOT NULL DEFAULT 'classic';
   ALTER TABLE runs ADD COLUMN aside INTEGER NOT NULL DEFAULT 0`,
  "CREATE TABLE retired (seq INTEGER PRIMARY KEY, json TEXT NOT NULL)",
  "ALTER TABLE outbox ADD COLUMN failing_since INTEGER",
  "ALTER TABLE runs ADD COLUMN build TEXT",
  `-- It has a few dozen rows at most, so it needs no index. A daily or a Callout holds its own content and plan.
   ALTER TABLE frozen RENAME TO indexed;
   CREATE TABLE frozen (
     run_id TEXT NOT NULL, content_hash TEXT NOT NULL, plan_hash TEXT,
     snapshot TEXT, opening_levels TEXT, benchmark TEXT, plan TEXT, content TEXT
   );
   INSERT INTO frozen SELECT *, NULL, NULL FROM indexed;
   DROP TABLE indexed;

   -- A daily's records stay in its run's row, which is being written anyway, until a career changes one.
   ALTER TABLE runs ADD COLUMN keepsakes TEXT;
   CREATE VIEW collection AS
     SELECT id, found_at, words, json FROM finds UNION ALL
     SELECT key, value ->> 'foundAt', value ->> 'words', value -> 'find' FROM runs, json_each(keepsakes)`,
  `CREATE TABLE mail (page INTEGER PRIMARY KEY, letters TEXT NOT NULL);
   INSERT INTO mail SELECT place / 50, json_group_array(json_object(
     'destination', destination, 'message', json(message), 'dueAt', due_at, 'attempts', attempts, 'failingSince', failing_since
   ) ORDER BY place) FROM (SELECT row_number() OVER (ORDER BY id) - 1 AS place, * FROM outbox) GROUP BY 1;
   DROP TABLE outbox`,
];
