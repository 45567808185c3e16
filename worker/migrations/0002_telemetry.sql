-- One row for each week played, until retention removes it. A newer revision keeps the row's id, and no id is
-- used twice, so paging by id neither skips nor repeats a row.
CREATE TABLE run_logs (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  player TEXT NOT NULL,
  run_id TEXT NOT NULL,
  week INTEGER NOT NULL,
  started_at INTEGER NOT NULL,
  mode TEXT NOT NULL,
  rules_version INTEGER NOT NULL,
  bot INTEGER NOT NULL,
  log TEXT NOT NULL,
  UNIQUE (player, run_id, week)
);

-- Every log started on a day has an id within these bounds, so a range of dates reads only its own stretch.
CREATE TABLE log_days (
  day INTEGER PRIMARY KEY,
  first_id INTEGER NOT NULL,
  last_id INTEGER NOT NULL
);

-- What has been counted for each week. It names no player and outlives the log, so that a delivery after
-- retention cannot count twice. The tally is null once the week has finished, as nothing can replace it.
CREATE TABLE log_receipts (
  run_id TEXT NOT NULL,
  week INTEGER NOT NULL,
  revision INTEGER NOT NULL,
  tally TEXT,
  PRIMARY KEY (run_id, week)
) WITHOUT ROWID;

-- A null history is the tombstone of a deleted player. A writer that read an older version sets it to zero,
-- which fails the check and undoes its whole batch.
CREATE TABLE log_players (
  player TEXT PRIMARY KEY,
  version INTEGER NOT NULL CONSTRAINT another_delivery_came_first CHECK (version > 0),
  history TEXT
) WITHOUT ROWID;

-- Daily sums, kept for good. The summary routes read nothing else.
CREATE TABLE roll_ups (
  day INTEGER NOT NULL,
  bot INTEGER NOT NULL,
  segments TEXT NOT NULL,
  tally TEXT NOT NULL,
  PRIMARY KEY (day, bot, segments)
) WITHOUT ROWID;
