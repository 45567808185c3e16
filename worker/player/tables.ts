/** Each index entry is a billed write, so there are only those that an action needs. */
export const MIGRATIONS: readonly string[] = [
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
];
