-- The day of each row's last write, in days since 1970, so that upkeep can drop what has long lain idle. Upkeep dates
-- an undated row when it first meets it.
ALTER TABLE log_receipts ADD COLUMN written_on INTEGER;
ALTER TABLE log_players ADD COLUMN written_on INTEGER;

-- How far upkeep has walked through each of those tables. An index by date would add a billed write to every log.
CREATE TABLE upkeep (
  name TEXT PRIMARY KEY,
  last_key TEXT NOT NULL
) WITHOUT ROWID;
