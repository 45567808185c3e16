-- Which Player object holds each replay.
CREATE TABLE replays (
  id TEXT PRIMARY KEY,
  player_id TEXT NOT NULL
) WITHOUT ROWID;
