-- One row for each player on a dare. The darer's has the card that its link shows, and an answer has none.
CREATE TABLE dare_sides (
  dare_id TEXT NOT NULL,
  player_id TEXT NOT NULL,
  name TEXT NOT NULL,
  score INTEGER NOT NULL,
  replay_id TEXT NOT NULL,
  joined_at INTEGER NOT NULL,
  card TEXT,
  PRIMARY KEY (dare_id, player_id)
) WITHOUT ROWID;

CREATE INDEX dare_sides_by_player ON dare_sides (player_id, joined_at);
