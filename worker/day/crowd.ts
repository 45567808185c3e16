import type { Crowd, CrowdNight, CrowdSail } from "../../shared/api/crowd.ts";
import type { ContestMode } from "../../shared/api/days.ts";
import { range } from "../../shared/core/lists.ts";
import type { Worked } from "../../shared/game/crowd.ts";
import { Tension } from "../../shared/rigging/schema/rig.ts";
import { jsonRows } from "../storage/tables.ts";
import { commonestOf, countIn, type Leader } from "./commonest.ts";
import { histogramOf } from "./histogram.ts";

// How everyone rigged a date, counted as each entry arrives. It is all in one row, so an entry writes no more,
// and reading it costs the same for any crowd.

const PAY_BIN_DOLLARS = 50;
const COST_BIN_DOLLARS = 20;
const MOST_SQUALLS = 3;

type Counts = Record<string, number>;

interface NightTally extends Record<"anchors" | "extras" | "pay" | "cost" | "stays", Counts> {
  night: number;
  players: number;
  won: number;
  sails: Leader[];
}

/** People and bots are counted apart. */
export interface Field {
  mode: ContestMode;
  bot: number;
}

function readTallies(sql: SqlStorage, { mode, bot }: Field): NightTally[] {
  return (
    jsonRows<NightTally[]>(sql, "SELECT json FROM crowds WHERE mode = ? AND bot = ?", mode, bot)[0] ?? []
  );
}

function emptyTally(night: number): NightTally {
  const counts = { anchors: {}, extras: {}, pay: {}, cost: {}, stays: {} };
  return { night, players: 0, won: 0, sails: [], ...counts };
}

function sailOf(key: string): CrowdSail {
  const [tension, ...ties] = key.split(" ");
  return {
    tension: Tension.parse(tension),
    ties: ties.map((tie) => ({ anchor: tie.slice(0, -1), high: tie.endsWith("+") })),
  };
}

/** Adds one player's nights, or with −1 takes them out again. */
export function countNights(sql: SqlStorage, field: Field, nights: readonly Worked[], change: 1 | -1): void {
  if (nights.length === 0) return;
  const tallies = readTallies(sql, field);
  const bump = (counts: Counts, key: string | number): void => {
    counts[key] = (counts[key] ?? 0) + change;
    if (counts[key] === 0) delete counts[key];
  };
  for (const { night, sail, won, pay, cost, extras, stays } of nights) {
    // A week's nights are worked in order, so this leaves no gap.
    const tally = tallies[night - 1] ?? emptyTally(night);
    tallies[night - 1] = tally;
    tally.players += change;
    if (won) tally.won += change;
    for (const { anchor } of sailOf(sail).ties) bump(tally.anchors, anchor);
    for (const extra of extras) bump(tally.extras, extra);
    bump(tally.pay, Math.floor(pay / PAY_BIN_DOLLARS));
    bump(tally.cost, Math.floor(cost / COST_BIN_DOLLARS));
    bump(tally.stays, stays);
    countIn(tally.sails, sail, change);
  }
  sql.exec("REPLACE INTO crowds VALUES (?, ?, ?)", field.mode, field.bot, JSON.stringify(tallies));
}

function nightOf({ sails, pay, cost, stays, ...counts }: NightTally): CrowdNight {
  const byBin = (bins: Counts): Map<number, number> =>
    new Map(Object.entries(bins).map(([bin, count]) => [Number(bin), count]));
  const [sail, players] = commonestOf(sails);
  return {
    ...counts,
    commonest: { ...sailOf(sail), players },
    pay: histogramOf(byBin(pay), PAY_BIN_DOLLARS),
    cost: histogramOf(byBin(cost), COST_BIN_DOLLARS),
    squalls: range(MOST_SQUALLS + 1).map((squalls) => stays[squalls] ?? 0),
  };
}

export function readCrowd(sql: SqlStorage, field: Field): Crowd {
  return { nights: readTallies(sql, field).flatMap((tally) => (tally.players > 0 ? nightOf(tally) : [])) };
}
