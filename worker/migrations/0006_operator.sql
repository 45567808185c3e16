-- The roll-up that holds an unfinished week's tally. Null means the one for its mode and rules version, with no date.
ALTER TABLE log_receipts ADD COLUMN segments TEXT;

-- How the bots did on a date's week or Callout. It is worked out once, and kept for good.
CREATE TABLE predictions (
  date TEXT NOT NULL,
  mode TEXT NOT NULL,
  rules_version INTEGER NOT NULL,
  json TEXT NOT NULL,
  PRIMARY KEY (date, mode)
) WITHOUT ROWID;

-- One row for each kind of browser error each day. It names nobody.
CREATE TABLE browser_errors (
  day INTEGER NOT NULL,
  bot INTEGER NOT NULL,
  message TEXT NOT NULL,
  file TEXT NOT NULL,
  place TEXT NOT NULL,
  count INTEGER NOT NULL,
  on_phones INTEGER NOT NULL,
  PRIMARY KEY (day, bot, message, file)
) WITHOUT ROWID;
