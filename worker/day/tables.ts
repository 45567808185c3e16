/** A released migration is never edited: add another. */
export const MIGRATIONS: readonly string[] = [
  `CREATE TABLE fixed (name TEXT PRIMARY KEY, value TEXT NOT NULL);
   CREATE TABLE entries (
     player_id TEXT PRIMARY KEY, revision INTEGER NOT NULL, bot INTEGER NOT NULL, name TEXT NOT NULL,
     score INTEGER NOT NULL, finished_at INTEGER NOT NULL, replay_id TEXT NOT NULL
   ) WITHOUT ROWID;
   CREATE INDEX entries_by_score ON entries (bot, score DESC, finished_at);
   CREATE TABLE tallies (bot INTEGER, score INTEGER, count INTEGER NOT NULL, PRIMARY KEY (bot, score)) WITHOUT ROWID;
   CREATE TABLE tombstones (player_id TEXT PRIMARY KEY) WITHOUT ROWID;`,

  `-- An entry keeps its nights so that they can be taken out of the crowd again.
   ALTER TABLE entries ADD COLUMN nights TEXT NOT NULL DEFAULT '[]';
   CREATE TABLE callout_entries (
     player_id TEXT PRIMARY KEY, revision INTEGER NOT NULL, bot INTEGER NOT NULL, name TEXT NOT NULL,
     score INTEGER NOT NULL, finished_at INTEGER NOT NULL, replay_id TEXT NOT NULL, nights TEXT NOT NULL
   ) WITHOUT ROWID;
   CREATE INDEX callout_entries_by_score ON callout_entries (bot, score DESC, finished_at);
   CREATE TABLE callout_tallies (
     bot INTEGER, score INTEGER, count INTEGER NOT NULL, PRIMARY KEY (bot, score)
   ) WITHOUT ROWID;
   CREATE TABLE crowds (mode TEXT, bot INTEGER, json TEXT NOT NULL, PRIMARY KEY (mode, bot)) WITHOUT ROWID;
   CREATE TABLE sails (
     mode TEXT, bot INTEGER, night INTEGER, sail TEXT, count INTEGER NOT NULL, PRIMARY KEY (mode, bot, night, sail)
   ) WITHOUT ROWID;`,

  `-- A struck entry is kept, out of every count, so that it can be put back.
   ALTER TABLE entries ADD COLUMN struck INTEGER NOT NULL DEFAULT 0;
   ALTER TABLE callout_entries ADD COLUMN struck INTEGER NOT NULL DEFAULT 0;`,

  `-- Each night's commonest sails move into the crowd's row.
   UPDATE crowds SET json = (
     SELECT json_group_array(json_set(json_remove(value, '$.commonest'), '$.sails', json((
       SELECT json_group_array(json_array(sail, count, 0)) FROM (
         SELECT sail, count FROM sails
         WHERE sails.mode = crowds.mode AND sails.bot = crowds.bot AND night = tally.value ->> 'night' AND count > 0
         ORDER BY count DESC LIMIT 200
       )
     )))) FROM json_each(crowds.json) AS tally
   );
   DROP TABLE sails;`,
];
