import { dayOfDate } from "../core/calendar.ts";
import { dayOfInstant, parseInstant } from "../core/instant.ts";
import { range } from "../core/lists.ts";
import type { NightLog, RunLog } from "./schema/run-log.ts";

export type Topic =
  | "weeks"
  | "players"
  | "minutes"
  | "funnel"
  | "causes"
  | "scores"
  | "fittings"
  | "tensions"
  | "sites"
  | "storms"
  | "squalls"
  | "tracks"
  | "tickets"
  | "money"
  | "milestones"
  | "ships"
  | "nights"
  | "arrivals"
  | "sent";

/** Counters by topic and key. All of them add, so the tally of many weeks is the sum of each one's. */
export type Tally = { [Name in Topic]?: Record<string, number> };

/** A key with two parts, such as a night and a cause, has this between them. */
export const KEY_GAP = "/";
export const SCORE_STEP = 25;
/** Longer weeks count as this long: they were put down and picked up again. */
const LONGEST_MINUTES = 60;

/** Changes `tally` in place. A counter that comes to zero is dropped. */
export function count(tally: Tally, topic: Topic, key: string | readonly (string | number)[], by = 1): void {
  const name = typeof key === "string" ? key : key.join(KEY_GAP);
  const counters = tally[topic] ?? {};
  counters[name] = (counters[name] ?? 0) + by;
  if (counters[name] === 0) delete counters[name];
  tally[topic] = counters;
}

/** Adds `more` to `tally` in place, `times` over. */
export function addTally(tally: Tally, more: Tally, times = 1): void {
  for (const [topic, counters] of Object.entries(more)) {
    // Object.entries forgets the type of its keys.
    for (const [key, by] of Object.entries(counters)) count(tally, topic as Topic, key, by * times);
  }
}

/** What one log adds to its day's roll-up. */
export function tallyOf(log: RunLog): Tally {
  const tally: Tally = {};
  count(tally, "weeks", "started");
  count(tally, "weeks", "finished", Number(log.finished));
  count(tally, "weeks", "broke", Number(log.result === "broke"));
  count(tally, "weeks", "nights", log.nights_played);
  count(tally, "weeks", "won", log.nights_won);
  count(tally, "weeks", "takings", log.takings);
  // These go by the night of the week, and a Callout is not a Monday.
  if (log.ruleset !== "callout") countNights(tally, log);
  countDeck(tally, log);
  countTickets(tally, log);
  if (log.only_night === null) countWholeWeek(tally, log);
  if (log.fleet) count(tally, "ships", [log.week, log.fleet.ships]);
  if (datePlayed(log)) countDatedNights(tally, log);
  return tally;
}

/** A Classic night has none of these but its number. */
type NightFacts = Pick<NightLog, "night" | "site" | "storm" | "tracks">;

/** Counts a night of a date under its number, its site, its storm and each of its tracks. */
export function countNight(
  tally: Tally,
  { night, site, storm, tracks = [] }: NightFacts,
  what: "played" | "won" | "stopped" | "broke",
): void {
  const groups = [`night ${night}`, site && `site ${site}`, storm && `storm ${storm}`];
  for (const group of [...groups, ...tracks.map((track) => `track ${track}`)]) {
    if (group) count(tally, "nights", [group, what]);
  }
}

function countDatedNights(tally: Tally, { nights, finished, result }: RunLog): void {
  for (const night of nights) {
    countNight(tally, night, "played");
    if (night.won) countNight(tally, night, "won");
  }
  const last = nights.at(-1) ?? { night: 0 };
  if (!finished) countNight(tally, last, "stopped");
  if (result === "broke") countNight(tally, last, "broke");
}

function countNights(tally: Tally, { nights }: RunLog): void {
  for (const { night, won, cause, tension, fittings } of nights) {
    count(tally, "causes", [night, won ? "won" : cause]);
    count(tally, "tensions", [night, tension]);
    for (const fitting of fittings) count(tally, "fittings", [night, fitting]);
  }
}

function countDeck(tally: Tally, { nights, glovebox }: RunLog): void {
  for (const { site, storm, won, ...night } of nights) {
    if (site === undefined || storm === undefined) continue;
    const { extras = [], extras_offered = 0, tracks = [], squalls_stayed = 0, squalls_lasted = 0 } = night;
    const figures = { played: 1, won: Number(won), extras: extras.length, offered: extras_offered };
    for (const [name, by] of Object.entries(figures)) {
      count(tally, "sites", [site, name], by);
      count(tally, "storms", [storm, name], by);
    }
    for (const track of tracks) count(tally, "tracks", [track, "nights"]);
    if (won && night.ladder) count(tally, "squalls", "ladders");
    for (const index of range(squalls_stayed)) {
      count(tally, "squalls", [index + 1, "stayed"]);
      count(tally, "squalls", [index + 1, "lasted"], Number(index < squalls_lasted));
    }
  }
  for (const track of glovebox?.offered ?? []) count(tally, "tracks", [track, "offered"]);
  if (glovebox?.taken) count(tally, "tracks", [glovebox.taken, "taken"]);
}

function countTickets(tally: Tally, { docket }: RunLog): void {
  if (docket.tickets_left === null) return;
  count(tally, "tickets", "sales");
  count(tally, "tickets", "bought", docket.tickets_bought);
  count(tally, "tickets", "left", docket.tickets_left);
  count(tally, "tickets", "saved", docket.saved);
}

/** One night tried alone is left out of these, as it would pass for a very poor week. */
function countWholeWeek(tally: Tally, log: RunLog): void {
  count(tally, "funnel", "started");
  for (const { night, won } of log.nights) {
    count(tally, "funnel", ["played", night]);
    count(tally, "funnel", ["won", night], Number(won));
  }
  if (log.score === null) return;
  count(tally, "funnel", "finished");
  count(tally, "weeks", "scored");
  count(tally, "weeks", "score", log.score);
  count(tally, "scores", [Math.floor(log.score / SCORE_STEP) * SCORE_STEP]);
  count(tally, "minutes", [Math.min(LONGEST_MINUTES, Math.round(log.duration_s / 60))]);
  countMoney(tally, "wallet", log.money);
  if (log.savings_money) countMoney(tally, "savings", log.savings_money);
}

function countMoney(tally: Tally, account: string, money: Record<string, number>): void {
  count(tally, "money", account);
  for (const [kind, dollars] of Object.entries(money)) count(tally, "money", [account, kind], dollars);
}

/** Which roll-up something counts in. */
export interface Cell {
  /** The UTC day on which a week started, in days since 1970. */
  day: number;
  /**
   * A mode, a rules version and any date played, such as "daily:2@2026-12-25". A player who played several that day
   * is counted once, under all of them together: "career:1 practice:2". So no filter can count anybody twice.
   */
  segments: string;
}

export interface RollUp extends Cell {
  tally: Tally;
}

export function startedAtMs(log: RunLog): number {
  const ms = parseInstant(log.started_at);
  if (ms === null) throw new Error(`A log cannot start at "${log.started_at}"`);
  return ms;
}

/** The first and last UTC days on which a date is open somewhere. */
export function daysOpen(date: string): [number, number] {
  return [dayOfDate(date) - 1, dayOfDate(date) + 1];
}

/** The date whose own Callout or week this is. Practice has none, and nor has a week begun long after. */
function datePlayed(log: RunLog): string | null {
  if (log.date === null || !(log.mode === "callout" || log.mode === "daily")) return null;
  const [first, last] = daysOpen(log.date);
  const day = dayOfInstant(startedAtMs(log));
  return day >= first && day <= last ? log.date : null;
}

export function undatedSegment({ mode, rules_version }: RunLog): string {
  return `${mode}:${rules_version}`;
}

export function cellOf(log: RunLog): Cell {
  const date = datePlayed(log);
  return { day: dayOfInstant(startedAtMs(log)), segments: undatedSegment(log) + (date ? `@${date}` : "") };
}

export function partsOf(segment: string): { mode: string; rules: number; date: string | undefined } {
  const [mode = "", rules, date] = segment.split(/[:@]/);
  return { mode, rules: Number(rules), date };
}

/** `added` less `removed`: one roll-up for each cell that comes out changed. */
export function netRollUps(added: readonly RollUp[], removed: readonly RollUp[] = []): RollUp[] {
  const byCell = new Map<string, RollUp>();
  const add = ({ day, segments, tally }: RollUp, times: number): void => {
    const net = byCell.get(`${day} ${segments}`) ?? { day, segments, tally: {} };
    addTally(net.tally, tally, times);
    byCell.set(`${day} ${segments}`, net);
  };
  for (const rollUp of added) add(rollUp, 1);
  for (const rollUp of removed) add(rollUp, -1);
  return [...byCell.values()].filter(({ tally }) =>
    Object.values(tally).some((counters) => Object.keys(counters).length > 0),
  );
}
