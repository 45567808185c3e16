import { unwrap } from "../core/result.ts";
import type { CareerState } from "../game/career/schema.ts";
import { ViewCache } from "../game/career/view.ts";
import type { Content } from "../game/content.ts";
import { apply, findsNamedBy, isFinished, type Outcome, view } from "../game/play.ts";
import type { Action, GameState, View } from "../game/schema.ts";
import type { WeekState } from "../game/week/schema.ts";
import type { Find } from "../sale/schema/record.ts";
import { type BotOptions, makeCareerBot } from "./career.ts";
import { type BotId, makeWeekBot } from "./week.ts";

export type Bot = (view: View) => Action;

/** One action of a game: the state and view before it, and what came of it. */
export interface Turn {
  before: GameState;
  seen: View;
  action: Action;
  outcome: Outcome;
}

export interface PlayOptions extends BotOptions {
  onTurn?: (turn: Turn) => void;
}

/** A bot for one run, whether a week or a career. It sees only the view. */
export function makeBot(content: Content, profileId: BotId, seed: string, options: BotOptions = {}): Bot {
  const weekBot = makeWeekBot(content, profileId, seed, options);
  const careerBot = makeCareerBot(content, profileId, seed, options);
  return (seen) => (seen.kind === "week" ? weekBot(seen) : careerBot(seen));
}

/** Plays until `isOver`, keeping the collection's rows as a server would. */
export function playUntil<State extends GameState>(
  content: Content,
  start: State,
  bot: Bot,
  isOver: (state: State) => boolean,
  onTurn?: (turn: Turn) => void,
): State {
  const collection = new Map<string, Find>();
  const cache = new ViewCache();
  let state = start;
  while (!isOver(state)) {
    const seen = view(content, state, cache);
    const action = bot(seen);
    const named = findsNamedBy(state, action).flatMap((id) => collection.get(id) ?? []);
    const outcome = unwrap(apply(content, state, action, named, cache));
    for (const find of outcome.finds) collection.set(find.id, find);
    onTurn?.({ before: state, seen, action, outcome });
    // No action turns a week into a career, or a career into a week.
    state = outcome.state as State;
  }
  return state;
}

export function playWeek(
  content: Content,
  week: WeekState,
  profileId: BotId,
  seed: string,
  options: PlayOptions = {},
): WeekState {
  return playUntil(content, week, makeBot(content, profileId, seed, options), isFinished, options.onTurn);
}

/** Plays on until week number `weeks` has been banked. */
export function playCareer(
  content: Content,
  career: CareerState,
  profileId: BotId,
  seed: string,
  options: PlayOptions & { weeks: number },
): CareerState {
  const bot = makeBot(content, profileId, seed, options);
  return playUntil(content, career, bot, ({ weekNumber }) => weekNumber > options.weeks, options.onTurn);
}
