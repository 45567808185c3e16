import { content } from "../../../content/index.ts";
import type { Health } from "../../../shared/api/days.ts";
import type { StartRequest } from "../../../shared/api/runs.ts";
import { makeBot } from "../../../shared/bots/play.ts";
import { makeIsoDate } from "../../../shared/core/calendar.ts";
import { dayOfInstant } from "../../../shared/core/instant.ts";
import { at, range } from "../../../shared/core/lists.ts";
import type { Run } from "../../../shared/game/schema.ts";
import type { WeekMode } from "../../../shared/game/week/schema.ts";
import { Client } from "../../client.ts";

const PROFILES = ["median", "strong", "weak", "median", "weak"] as const;
const PRACTISES_EVERY = 3;
/** These leave their daily part played, so that the funnel has something to show. */
const WALKS_AWAY_EVERY = 7;
/** Enough to keep a server busy while some wait out a rate limit. */
const AT_ONCE = 8;

export interface Crowd {
  players: number;
  careers: number;
  /** For each career. */
  weeks: number;
}

/** Weeks played, by mode. */
export type Played = Record<WeekMode, number>;

interface Hooks {
  /** The bots' tokens, by place in the crowd. Any that is missing or no longer good is replaced here. */
  tokens?: string[];
  onWeek?: () => void;
}

interface Seat {
  client: Client;
  index: number;
  date: string;
  played: (mode: WeekMode) => void;
}

export function weeksPlanned({ players, careers, weeks }: Crowd): number {
  return players + Math.ceil(players / PRACTISES_EVERY) + careers * weeks;
}

async function signIn(url: string, token: string | undefined): Promise<Client> {
  const regular = new Client(url, token);
  return token && (await regular.call("GET", "/me")).ok ? regular : Client.newPlayer(url, { bot: true });
}

function botFor({ index, date }: Seat, mode: WeekMode): ReturnType<typeof makeBot> {
  return makeBot(content, at(PROFILES, index % PROFILES.length), `${date} ${mode} ${index}`);
}

async function playWeek(seat: Seat, request: StartRequest, leavesAfterNights?: number): Promise<void> {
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
  const played = (mode: WeekMode): void => {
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
