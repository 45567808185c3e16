import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { SingleBar } from "cli-progress";
import { Command, InvalidArgumentError } from "commander";
import { content } from "../../content/index.ts";
import type { Health } from "../../shared/api/days.ts";
import type { StartRequest } from "../../shared/api/runs.ts";
import { makeBot } from "../../shared/bots/play.ts";
import { makeIsoDate } from "../../shared/core/calendar.ts";
import { dayOfInstant } from "../../shared/core/instant.ts";
import { at, range } from "../../shared/core/lists.ts";
import { counted } from "../../shared/core/words.ts";
import type { Run } from "../../shared/game/schema.ts";
import { Client } from "../client.ts";
import { wholeNumber } from "../options.ts";
import { errorCode } from "../problems.ts";

const PROFILES = ["median", "strong", "weak", "median", "weak"] as const;
const PRACTISES_EVERY = 3;
/** These leave their daily part played, so that the funnel has something to show. */
const WALKS_AWAY_EVERY = 7;
/** Enough to keep a server busy while some wait out a rate limit. */
const AT_ONCE = 8;
const REGULARS_HEADING = "# Second Wind bots, one token a line";

export interface Crowd {
  players: number;
  careers: number;
  /** For each career. */
  weeks: number;
}

type Mode = "daily" | "practice" | "career";

/** Weeks played, by mode. */
export type Played = Record<Mode, number>;

interface Hooks {
  /** The bots' tokens, by place in the crowd. Any that is missing or no longer good is replaced here. */
  tokens?: string[];
  onWeek?: () => void;
}

interface Seat {
  client: Client;
  index: number;
  date: string;
  played: (mode: Mode) => void;
}

function weeksPlanned({ players, careers, weeks }: Crowd): number {
  return players + Math.ceil(players / PRACTISES_EVERY) + careers * weeks;
}

async function signIn(url: string, token: string | undefined): Promise<Client> {
  const regular = new Client(url, token);
  return token && (await regular.call("GET", "/me")).ok ? regular : Client.newPlayer(url, { bot: true });
}

function botFor({ index, date }: Seat, mode: Mode): ReturnType<typeof makeBot> {
  return makeBot(content, at(PROFILES, index % PROFILES.length), `${date} ${mode} ${index}`);
}

async function playWeek(
  seat: Seat,
  request: StartRequest & { mode: Mode },
  leavesAfterNights?: number,
): Promise<void> {
  const bot = botFor(seat, request.mode);
  const run = await seat.client.start(request);
  await seat.client.play(run, ({ view }) =>
    view.kind === "week" && view.nights.length === leavesAfterNights ? undefined : bot(view),
  );
  if (!run.finished) seat.played(request.mode);
}

async function playDaily(seat: Seat): Promise<void> {
  const { index, date } = seat;
  const walksAway = index % WALKS_AWAY_EVERY === WALKS_AWAY_EVERY - 1;
  await playWeek(seat, { mode: "daily", date }, walksAway ? 1 + (index % 4) : undefined);
  if (index % PRACTISES_EVERY === 0) await playWeek(seat, { mode: "practice", seed: `${date} bot ${index}` });
}

function weekNumberOf({ view }: Run): number {
  return view.kind === "career" ? view.weekNumber : 0;
}

async function workCareer(seat: Seat, weeks: number): Promise<void> {
  const bot = botFor(seat, "career");
  let run = await seat.client.start({ mode: "career" });
  for (let worked = 0; worked < weeks; worked++) {
    const week = weekNumberOf(run);
    run = await seat.client.play(run, (now) => (weekNumberOf(now) === week ? bot(now.view) : undefined));
    seat.played("career");
  }
}

/** Has a crowd of bots play a server through its HTTP API, on that server's own date. */
export async function playCrowd(
  url: string,
  crowd: Crowd,
  { tokens = [], onWeek }: Hooks = {},
): Promise<Played> {
  const date = makeIsoDate(dayOfInstant((await new Client(url).get<Health>("/health")).now));
  const counts: Played = { daily: 0, practice: 0, career: 0 };
  const played = (mode: Mode): void => {
    counts[mode]++;
    onWeek?.();
  };
  // Careers take longest, so they go first. Every lane takes its next bot from the one queue.
  const queue = range(crowd.careers + crowd.players).values();
  const lane = async (): Promise<void> => {
    for (const place of queue) {
      const client = await signIn(url, tokens[place]);
      tokens[place] = client.token ?? "";
      if (place < crowd.careers) await workCareer({ client, index: place, date, played }, crowd.weeks);
      else await playDaily({ client, index: place - crowd.careers, date, played });
    }
  };
  await Promise.all(range(AT_ONCE).map(lane));
  return counts;
}

/** Any other file is refused, since it would be overwritten. */
function readRegulars(file: string): string[] {
  if (!existsSync(file)) return [];
  const [heading, ...tokens] = readFileSync(file, "utf8").trimEnd().split(/\r?\n/);
  if (heading !== REGULARS_HEADING)
    throw new Error(`${file} is not a list of bots. Give --regulars a new file's name.`);
  return tokens;
}

function saveRegulars(file: string, tokens: readonly string[]): void {
  writeFileSync(file, `${[REGULARS_HEADING, ...tokens].join("\n")}\n`, { mode: 0o600 });
}

interface Flags extends Crowd {
  url: string;
  regulars?: string;
  json?: boolean;
}

function parseOrigin(text: string): string {
  if (/^https?:\/\//.test(text) && URL.canParse(text)) return new URL(text).origin;
  throw new InvalidArgumentError("Give the server's address, such as http://127.0.0.1:8787.");
}

async function populate({ url, regulars: file, json, ...crowd }: Flags): Promise<void> {
  const tokens = file ? readRegulars(file) : [];
  const bar = new SingleBar({ format: "{bar} {value} of {total} weeks", clearOnComplete: true });
  bar.start(weeksPlanned(crowd), 0);
  try {
    const played = await playCrowd(url, crowd, { tokens, onWeek: () => bar.increment() });
    bar.stop();
    if (json) return console.log(JSON.stringify(played));
    const weeks = `${counted(played.daily, "daily", "dailies")}, ${counted(played.practice, "practice week")}`;
    console.log(`Bots played ${weeks} and ${counted(played.career, "career week")}.`);
    console.log(`See them at ${url}/dashboard, by the link that the server printed.`);
  } finally {
    bar.stop();
    if (file && tokens.length > 0) saveRegulars(file, tokens);
  }
}

function explain(error: unknown, url: string): string {
  if (errorCode(error) === "unreachable")
    return `Nothing answers at ${url}. Run \`npm start\`, or give --url.`;
  return error instanceof Error ? error.message : String(error);
}

export const populateCommand: Command = new Command("populate")
  .description("have bots play a running server, to fill its dashboard")
  .option("--url <url>", "the server", parseOrigin, "http://127.0.0.1:8787")
  .option("--players <count>", "bots that play the daily; every third also practises", wholeNumber(0), 24)
  .option("--careers <count>", "bots that work a career", wholeNumber(0), 3)
  .option("--weeks <count>", "weeks that each career works", wholeNumber(1), 8)
  .option("--regulars <file>", "keep the bots' tokens here, so that the same bots come back next time")
  .option("--json", "print the counts as JSON")
  .action((flags: Flags) =>
    populate(flags).catch((error) => populateCommand.error(explain(error, flags.url))),
  );
