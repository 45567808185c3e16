-- The commitment of every date that has drawn a seed, kept apart from its Day object to show if that is lost.
CREATE TABLE days (
  date TEXT PRIMARY KEY,
  commitment TEXT NOT NULL
) WITHOUT ROWID;
