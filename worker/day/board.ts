import type { BoardEntry, EntriesQuery, EntryPage } from "../../shared/api/control.ts";
import type { Board, ContestMode, Standing } from "../../shared/api/days.ts";
import type { Result } from "../../shared/core/result.ts";
import type { Worked } from "../../shared/game/crowd.ts";
import { readPage } from "../storage/pages.ts";
import { countRows, firstRow, okJson } from "../storage/tables.ts";
import { countNights } from "./crowd.ts";
import { histogramOf } from "./histogram.ts";

// Ranks and the histogram are read from the tallies, which have a row for each score rather than each player,
// so their cost does not grow with the crowd.

const TOP_LENGTH = 20;
const BIN_DOLLARS = 25;

const TABLES: Readonly<Record<ContestMode, { entries: string; tallies: string }>> = {
  daily: { entries: "entries", tallies: "tallies" },
  callout: { entries: "callout_entries", tallies: "callout_tallies" },
};

export interface Entry {
  playerId: string;
  /** Of the player's name. The score of a date never changes. */
  revision: number;
  bot: boolean;
  name: string;
  score: number;
  finishedAt: number;
  replayId: string;
  /** For the picture of the crowd. A change of name has none, nor has an entry made by release 1.0.0. */
  nights?: Worked[];
}

type Placing = { bot: number; score: number };

/** The ranked entries for one of a date's two contests. */
export class Scoreboard {
  private readonly entries: string;
  private readonly tallies: string;

  constructor(
    private readonly sql: SqlStorage,
    private readonly mode: ContestMode,
  ) {
    this.entries = TABLES[mode].entries;
    this.tallies = TABLES[mode].tallies;
  }

  has(playerId: string): boolean {
    return this.entryOf(playerId) !== undefined;
  }

  /** Safe to repeat, and to deliver late: it counts a player once, and never brings back a deleted one. */
  enter({ playerId, revision, name, score, finishedAt, replayId, nights = [], ...entry }: Entry): void {
    const { sql, entries } = this;
    if (countRows(sql, "tombstones WHERE player_id = ?", playerId) > 0) return;
    if (this.has(playerId)) {
      const query = `UPDATE ${entries} SET name = ?1, revision = ?2 WHERE player_id = ?3 AND revision < ?2`;
      sql.exec(query, name, revision, playerId);
      return;
    }
    const bot = Number(entry.bot);
    sql.exec(
      `INSERT INTO ${entries} VALUES (?, ?, ?, ?, ?, ?, ?, ?, 0)`,
      ...[playerId, revision, bot, name, score, finishedAt, replayId, JSON.stringify(nights)],
    );
    this.count({ bot, score }, nights, 1);
  }

  forget(playerId: string): void {
    const entry = this.entryOf(playerId);
    if (entry && !entry.struck) this.count(entry, JSON.parse(entry.nights), -1);
    this.sql.exec(`DELETE FROM ${this.entries} WHERE player_id = ?`, playerId);
    this.sql.exec("INSERT OR IGNORE INTO tombstones VALUES (?)", playerId);
  }

  /** Takes an entry out of the ranks and the crowd, or puts it back. Safe to repeat. */
  strike(playerId: string, struck: boolean): void {
    const entry = this.entryOf(playerId);
    if (!entry || entry.struck === Number(struck)) return;
    this.sql.exec(`UPDATE ${this.entries} SET struck = ? WHERE player_id = ?`, Number(struck), playerId);
    this.count(entry, JSON.parse(entry.nights), struck ? -1 : 1);
  }

  /** For the operator. */
  list({ bots, name, ...paging }: EntriesQuery): Result<string> {
    const json = `json_object('playerId', player_id, 'name', name, 'score', score, 'finishedAt', finished_at,
      'replayId', replay_id, 'struck', json(iif(struck, 'true', 'false')))`;
    const source = `${this.entries} WHERE bot = ? AND instr(lower(name), lower(?))`;
    const values = [Number(bots === "true"), name];
    const page = readPage<BoardEntry>(
      this.sql,
      { source, values, json, key: "score", id: "player_id", order: "DESC" },
      paging,
    );
    return page.ok ? okJson<EntryPage>({ entries: page.value.items, cursor: page.value.cursor }) : page;
  }

  read(bots: boolean): Board {
    const bot = Number(bots);
    const query = `SELECT score / ${BIN_DOLLARS} AS bin, sum(count) FROM ${this.tallies}
      WHERE bot = ? AND count > 0 GROUP BY bin`;
    const histogram = histogramOf(new Map(this.sql.exec(query, bot).raw<[number, number]>()), BIN_DOLLARS);
    return { players: this.players(bot), top: this.top(bot), histogram };
  }

  /** Null until the player's entry has arrived, and while it is struck. */
  standingOf(playerId: string): Standing | null {
    const entry = this.entryOf(playerId);
    return entry && !entry.struck ? this.standingAt(entry, 1) : null;
  }

  /** Where a score that is not on the board would stand, were it added. */
  wouldStand(placing: Placing): Standing {
    return this.standingAt(placing, 0);
  }

  private standingAt({ bot, score }: Placing, ownEntries: number): Standing {
    const board = this.read(bot === 1);
    const above = this.players(bot, "score > ?", score);
    const below = this.players(bot, "score < ?", score);
    const others = board.players - ownEntries;
    return { ...board, rank: above + 1, percentile: others > 0 ? Math.floor((100 * below) / others) : null };
  }

  private entryOf(playerId: string): (Placing & { nights: string; struck: number }) | undefined {
    return firstRow(
      this.sql,
      `SELECT bot, score, nights, struck FROM ${this.entries} WHERE player_id = ?`,
      playerId,
    );
  }

  private count({ bot, score }: Placing, nights: readonly Worked[], change: 1 | -1): void {
    const query = `INSERT INTO ${this.tallies} VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET count = count + excluded.count`;
    this.sql.exec(query, bot, score, change);
    countNights(this.sql, { mode: this.mode, bot }, nights, change);
  }

  private players(bot: number, condition = "true", ...values: number[]): number {
    const query = `SELECT total(count) AS players FROM ${this.tallies} WHERE bot = ? AND ${condition}`;
    return this.sql.exec<{ players: number }>(query, bot, ...values).one().players;
  }

  private top(bot: number): Board["top"] {
    const query = `SELECT name, score, replay_id AS replayId FROM ${this.entries}
      WHERE bot = ? AND NOT struck ORDER BY score DESC, finished_at LIMIT ${TOP_LENGTH}`;
    const top = this.sql.exec<{ name: string; score: number; replayId: string }>(query, bot).toArray();
    return top.map((entry) => ({ rank: top.findIndex(({ score }) => score === entry.score) + 1, ...entry }));
  }
}
