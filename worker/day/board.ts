import type { Board, Histogram, Standing } from "../../shared/api/days.ts";
import { range } from "../../shared/core/lists.ts";
import { countRows, firstRow } from "../storage/tables.ts";

// Ranks and the histogram are read from `tallies`, which has a row for each score rather than each player,
// so their cost does not grow with the crowd.

const TOP_LENGTH = 20;
const BIN_DOLLARS = 25;

export interface Entry {
  playerId: string;
  /** Of the player's name. The score of a date never changes. */
  revision: number;
  bot: boolean;
  name: string;
  score: number;
  finishedAt: number;
  replayId: string;
}

type Placing = { bot: number; score: number };

function placingOf(sql: SqlStorage, playerId: string): Placing | undefined {
  return firstRow<Placing>(sql, "SELECT bot, score FROM entries WHERE player_id = ?", playerId);
}

export function hasEntered(sql: SqlStorage, playerId: string): boolean {
  return placingOf(sql, playerId) !== undefined;
}

function tally(sql: SqlStorage, { bot, score }: Placing, change: 1 | -1): void {
  sql.exec(
    "INSERT INTO tallies VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET count = count + excluded.count",
    bot,
    score,
    change,
  );
}

/** Safe to repeat, and to deliver late: it counts a player once, and never brings back a deleted one. */
export function enter(sql: SqlStorage, entry: Entry): void {
  const { playerId, revision, name, score, finishedAt, replayId } = entry;
  if (countRows(sql, "tombstones WHERE player_id = ?", playerId) > 0) return;
  if (hasEntered(sql, playerId)) {
    sql.exec(
      "UPDATE entries SET name = ?1, revision = ?2 WHERE player_id = ?3 AND revision < ?2",
      name,
      revision,
      playerId,
    );
    return;
  }
  const bot = Number(entry.bot);
  sql.exec(
    "INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?, ?)",
    playerId,
    revision,
    bot,
    name,
    score,
    finishedAt,
    replayId,
  );
  tally(sql, { bot, score }, 1);
}

export function forget(sql: SqlStorage, playerId: string): void {
  const placing = placingOf(sql, playerId);
  if (placing) tally(sql, placing, -1);
  sql.exec("DELETE FROM entries WHERE player_id = ?", playerId);
  sql.exec("INSERT OR IGNORE INTO tombstones VALUES (?)", playerId);
}

function countPlayers(sql: SqlStorage, bot: number, condition = "true", ...values: number[]): number {
  const query = `SELECT total(count) AS players FROM tallies WHERE bot = ? AND ${condition}`;
  return sql.exec<{ players: number }>(query, bot, ...values).one().players;
}

function readHistogram(sql: SqlStorage, bot: number): Histogram {
  const query = `SELECT score / ${BIN_DOLLARS} AS bin, sum(count) FROM tallies WHERE bot = ? AND count > 0 GROUP BY bin`;
  const counts = new Map(sql.exec(query, bot).raw<[number, number]>());
  if (counts.size === 0) return [];
  const lowest = Math.min(...counts.keys());
  return range(Math.max(...counts.keys()) - lowest + 1).map((index) => {
    const from = (lowest + index) * BIN_DOLLARS;
    return { from, to: from + BIN_DOLLARS - 1, count: counts.get(lowest + index) ?? 0 };
  });
}

function readTop(sql: SqlStorage, bot: number): Board["top"] {
  const query = `SELECT name, score, replay_id AS replayId FROM entries
    WHERE bot = ? ORDER BY score DESC, finished_at LIMIT ${TOP_LENGTH}`;
  const top = sql.exec<{ name: string; score: number; replayId: string }>(query, bot).toArray();
  return top.map((entry) => ({ rank: top.findIndex(({ score }) => score === entry.score) + 1, ...entry }));
}

export function readBoard(sql: SqlStorage, bots: boolean): Board {
  const bot = Number(bots);
  return { players: countPlayers(sql, bot), top: readTop(sql, bot), histogram: readHistogram(sql, bot) };
}

/** Null until the player's entry has arrived. */
export function readStanding(sql: SqlStorage, playerId: string): Standing | null {
  const placing = placingOf(sql, playerId);
  if (!placing) return null;
  const board = readBoard(sql, placing.bot === 1);
  const above = countPlayers(sql, placing.bot, "score > ?", placing.score);
  const below = countPlayers(sql, placing.bot, "score < ?", placing.score);
  const others = board.players - 1;
  return { ...board, rank: above + 1, percentile: others > 0 ? Math.floor((100 * below) / others) : null };
}
