// What a number of daily players would cost on Cloudflare's paid plan, and which of its limits they would meet;
// and how many the free plan holds.
import { maxBy, sumBy } from "../../shared/core/lists.ts";
import { roundTo } from "../../shared/core/maths.ts";

/** What one player's daily uses. */
export interface Usage {
  workerRequests: number;
  /** Calls and alarms. Those to the date's one Day object are among them. */
  objectRequests: number;
  dayRequests: number;
  /** Each index entry and alarm set counts as a row. */
  objectRows: number;
  databaseRows: number;
  /** What a finished daily adds to a player's object for good, and what the object held to begin with. */
  objectBytes: number;
  newPlayerBytes: number;
  databaseBytes: number;
}

export interface Bill {
  players: number;
  dollars: number;
  /** Past the plan's own $5. */
  lines: Record<string, number>;
  /** The limit of which the largest share is used, which is the first that growth would meet. */
  firstLimit: { name: string; share: number };
}

const PLAN_DOLLARS = 5;
const MILLION = 1e6;
const GB = 1e9;
const DAYS_A_MONTH = 30;
/** Storage only grows, so the bill is for the month that ends a year of daily play. */
const DAYS_PLAYED = 365;
const RUN_LOG_DAYS = 90;
/** The share of a day's players who are taken to come in its busiest hour. */
const PEAK_HOUR_SHARE = 0.2;

function linesFor(usage: Usage, players: number): [string, number][] {
  const millions = (each: number): number => (each * players * DAYS_A_MONTH) / MILLION;
  const storedGb = (players * (usage.newPlayerBytes + usage.objectBytes * DAYS_PLAYED)) / GB;
  const charge = (used: number, included: number, price: number): number =>
    Math.max(0, used - included) * price;
  return [
    ["Worker requests", charge(millions(usage.workerRequests), 10, 0.3)],
    ["Object requests", charge(millions(usage.objectRequests), 1, 0.15)],
    ["Rows written", charge(millions(usage.objectRows + usage.databaseRows), 50, 1)],
    ["Storage", charge(storedGb, 5, 0.2)],
  ];
}

function limitsFor(usage: Usage, players: number): Bill["firstLimit"][] {
  const dayRequestsASecond = (usage.dayRequests * players * PEAK_HOUR_SHARE) / 3600;
  return [
    { name: "D1's 10 GB", share: (usage.databaseBytes * players * RUN_LOG_DAYS) / (10 * GB) },
    { name: "the Day's 1,000 requests a second", share: dayRequestsASecond / 1000 },
  ];
}

export function billFor(usage: Usage, players: number): Bill {
  const lines = linesFor(usage, players);
  const { name = "", share = 0 } = maxBy(limitsFor(usage, players), (limit) => limit.share) ?? {};
  return {
    players,
    dollars: roundTo(PLAN_DOLLARS + sumBy(lines, ([, dollars]) => dollars), 2),
    lines: Object.fromEntries(lines.map(([line, dollars]) => [line, roundTo(dollars, 2)])),
    firstLimit: { name, share: roundTo(share, 3) },
  };
}

/** The free plan allows this many of each a day, and refuses the rest until midnight UTC. */
const FREE_EACH_DAY = 100_000;

/** How many dailies a day the free plan holds, and which allowance ends first. */
export function freePlanHolds(usage: Usage): { dailies: number; limit: string } {
  const uses = Object.entries({
    "Worker requests": usage.workerRequests,
    "object requests": usage.objectRequests,
    "rows written in objects": usage.objectRows,
    "rows written in D1": usage.databaseRows,
  });
  const [limit = "", each = 0] = maxBy(uses, ([, used]) => used) ?? [];
  return { dailies: Math.floor(FREE_EACH_DAY / each), limit };
}
