-- Every act of the operator's. A row is written before its act, and is given its outcome afterwards.
CREATE TABLE control_log (
  seq INTEGER PRIMARY KEY,
  at INTEGER NOT NULL,
  act TEXT NOT NULL,
  subject TEXT NOT NULL,
  reason TEXT,
  outcome TEXT,
  note TEXT
);

-- Each Day knows whether it is void. This list is for streaks and crews, which span many dates.
CREATE TABLE void_dates (date TEXT PRIMARY KEY) WITHOUT ROWID;
