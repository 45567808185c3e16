// A bot plays to the target through the public API, so the server needs no door and the state is one a player could be in.
import { Client, type Run } from "../cli/client.ts";
import { content } from "../content/index.ts";
import type { Session } from "../shared/api/players.ts";
import { makeBot } from "../shared/bots/play.ts";
import { WEEKDAYS } from "../shared/core/calendar.ts";
import { ok, type Result, refuse } from "../shared/core/result.ts";
import type { View } from "../shared/game/schema.ts";
import type { WeekView } from "../shared/game/week/schema.ts";
import { pathWith, seedPath } from "../web/week/result/share-text.ts";
import { findSeed } from "./find-seed.ts";
import { MOMENT_NAMES, type Target, withoutHidden } from "./target.ts";

/** Where the bot has got to. */
export interface Place {
  /** The page that shows it. */
  path: string;
  words: string;
  /** How much of the way it has come, from 0 to 1. */
  share: number;
}

function weekIn(view: View): WeekView | null {
  return view.kind === "week" ? view : view.week;
}

function isThere(view: View, { week: weekNumber, night, moment }: Target): boolean {
  if (view.kind === "career" && view.weekNumber !== weekNumber) return false;
  const week = weekIn(view);
  if (!week) return moment === "depot";
  if (moment === "sale") return week.phase === "market";
  return week.night?.phase === moment && (night === null || week.night.sheet.night === night);
}

/** Whether no more play could bring it there. */
function isPast(view: View, { week: weekNumber, night, moment }: Target): boolean {
  if (view.kind === "career" && view.weekNumber !== weekNumber) return view.weekNumber > weekNumber;
  const week = weekIn(view);
  if (!week) return false;
  if (moment === "depot") return true;
  const lastNight = night ?? week.nightCount;
  const isOver = week.day >= lastNight || (week.day === lastNight - 1 && week.night?.phase === "invoice");
  return moment !== "sale" && isOver;
}

function whereabouts(view: View): string {
  const week = weekIn(view);
  const night = week?.night;
  const inWeek = night
    ? `night ${night.sheet.night}, ${night.sheet.title}, at ${MOMENT_NAMES[night.phase]}`
    : week && `${WEEKDAYS[week.day] ?? "the week's end"}${week.phase === "market" ? ", at the shops" : ""}`;
  return view.kind === "career" ? `week ${view.weekNumber}, ${inWeek ?? "at the depot"}` : (inWeek ?? "");
}

function shareOf(view: View, target: Target): number {
  const day = weekIn(view)?.day ?? 0;
  if (view.kind === "week") return Math.min(1, day / (target.night ?? view.nightCount));
  return Math.min(1, (view.weekNumber - 1 + day / WEEKDAYS.length) / Math.max(1, target.week - 1));
}

async function playerFor(own: Client, { asNewPlayer }: Target): Promise<Client> {
  const isKept = !asNewPlayer && (await own.get<Session>("/session")).playerId;
  return isKept ? own : Client.newPlayer(own.url, { bot: false });
}

interface Opened {
  player: Client;
  run: Run;
  path: string;
  target: Target;
}

async function openCareer(own: Client, target: Target): Promise<Result<Opened>> {
  if (!Number.isInteger(target.week) || target.week < 1)
    return refuse("no-such-week", "A career's weeks are whole numbers, from 1.");
  const player = await playerFor(own, target);
  const run = await player.start({ mode: "career" });
  if (isPast(run.view, target) && !isThere(run.view, target)) {
    const advice = "Play only goes forward, so tick “As a new player”.";
    return refuse("already-past", `Your career has got to ${whereabouts(run.view)}. ${advice}`);
  }
  return ok({ player, run, path: "/career", target });
}

async function openPractice(own: Client, target: Target, stem: string): Promise<Result<Opened>> {
  const dealt = findSeed(target, stem);
  if (!dealt.ok) return dealt;
  const { seed, night } = dealt.value;
  const ruleset = target.game === "classic" || target.game === "callout" ? target.game : null;
  const request = { mode: "practice", seed, ...(ruleset && { ruleset }) } as const;
  const player = await playerFor(own, target);
  let run = await player.start(request);
  // The server gives back a practice that is under way, and deals it afresh only once that has been finished.
  if (run.revision > 0) {
    await player.play(run);
    run = await player.start(request);
  }
  return ok({ player, run, path: pathWith(seedPath(seed), ruleset), target: { ...target, night } });
}

/** Plays as `own`, unless it is nobody yet or the target asks for a new player. A seed that is made up starts with `stem`. */
export async function jump(
  own: Client,
  asked: Target,
  stem: string,
  onProgress: (place: Place) => void,
): Promise<Result<Place>> {
  const wanted = withoutHidden(asked);
  const opened = await (wanted.game === "career" ? openCareer(own, wanted) : openPractice(own, wanted, stem));
  if (!opened.ok) return opened;
  const { player, run: first, path, target } = opened.value;
  const bot = makeBot(content, target.bot, "jump");
  const { view, finished } = await player.play(first, ({ view }) => {
    if (isThere(view, target) || isPast(view, target)) return undefined;
    onProgress({
      path,
      words: `The ${target.bot} bot has got to ${whereabouts(view)}.`,
      share: shareOf(view, target),
    });
    return bot(view);
  });
  if (finished)
    return refuse(
      "went-broke",
      `The ${target.bot} bot went broke on the way. Try a stronger one, or another seed.`,
    );
  const miss = isThere(view, target) ? "" : `The bot's play never came to ${MOMENT_NAMES[target.moment]}. `;
  return ok({ path, words: `${miss}This is ${whereabouts(view)}.`, share: 1 });
}
