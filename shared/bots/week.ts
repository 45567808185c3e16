import { byId } from "../core/lists.ts";
import { unwrap } from "../core/result.ts";
import type { WeekContent } from "../game/content.ts";
import { applyWeek } from "../game/week/apply.ts";
import { nightContext } from "../game/week/days.ts";
import type { WeekAction, WeekState, WeekView } from "../game/week/schema.ts";
import { viewDeckPart, viewSale } from "../game/week/view.ts";
import { withDeck } from "../rigging/deck/deal.ts";
import { viewNight } from "../rigging/night/view.ts";
import type { NightView } from "../rigging/schema/night.ts";
import type { NightAction } from "../rigging/schema/rig.ts";
import { makeHand } from "./deck/hand.ts";
import { chooseTrack, type Ear, earOf, gainFrom } from "./deck/tracks.ts";
import { followRecipe, RECIPE_IDS } from "./recipes.ts";
import { makeRigger } from "./rigging/rigger.ts";
import { makeDigger } from "./sale/digger.ts";

/** The three levels of skill. */
export const PROFILE_IDS = ["weak", "median", "strong"] as const;
export type ProfileId = (typeof PROFILE_IDS)[number];

/** A bot that follows a recipe digs, and picks its tracks, as the median bot does. */
export const BOT_IDS = [...PROFILE_IDS, ...RECIPE_IDS] as const;
export type BotId = (typeof BOT_IDS)[number];

/** All that a bot reads of a week's view. */
export type WeekSight = Pick<WeekView, "phase" | "day" | "saleDay" | "night" | "market" | "strip" | "stereo">;

export interface WeekBotOptions {
  /** Whether it follows the morning paper's clues and hints. It does by default. */
  readsPaper?: boolean;
}

/** A bot for one week. In a career it digs on the sale day and skips the other daytimes. */
export function makeWeekBot(
  content: WeekContent,
  botId: BotId,
  seed: string,
  { readsPaper = true }: WeekBotOptions = {},
): (view: WeekSight) => WeekAction {
  const recipe = RECIPE_IDS.find((id) => id === botId);
  const profileId = recipe ? "median" : botId;
  const rigger = makeRigger(content, profileId, seed);
  const digger = makeDigger(content, profileId, seed, { readsPaper });
  const { deck } = content.rigging;
  const hand = deck && byId(deck.hands, profileId);
  const deckHand = hand && makeHand(withDeck(content.rigging), hand, seed);
  const ear = hand && earOf(withDeck(content.rigging), hand, seed);
  const work = (night: NightView): NightAction => {
    if (recipe) return followRecipe(recipe, night);
    return night.sheet.stakes && deckHand ? deckHand(night) : rigger(night);
  };
  return (view) => {
    const { phase, night, market, day, saleDay, stereo, strip = [] } = view;
    if (phase === "morning") return { type: day === saleDay ? "go-digging" : "skip-daytime" };
    const isAtWork = night ? night.phase !== "invoice" : market && market.phase !== "docket";
    if (!isAtWork) return { type: "next" };
    const track = ear && stereo && chooseTrack(ear, stereo, strip.slice(day));
    if (track) return track;
    if (night) return work(night);
    return market ? digger(market, (id) => trackWorth(content, ear, view, id)) : { type: "next" };
  };
}

function trackWorth({ rigging }: WeekContent, ear: Ear | undefined, view: WeekSight, id: string): number {
  const { stereo, strip = [], day } = view;
  if (!ear || !stereo || stereo.spare.some((track) => track.id === id)) return 0;
  return gainFrom(ear, stereo, byId(rigging.deck?.stereo.tracks ?? [], id), strip.slice(day)).gain;
}

/** Only the parts of the view that a bot reads: no paper, bag, invoice or docket. */
function sightOf(content: WeekContent, week: WeekState): WeekSight {
  const { phase, day, night, market } = week;
  const isDigging = phase === "market" && market.today?.phase !== "docket";
  return {
    phase,
    day,
    saleDay: week.plan.market.saleDay,
    night: night && !night.result ? viewNight(content, nightContext(week), night) : null,
    market: isDigging ? viewSale(content, week) : null,
    ...viewDeckPart(week),
  };
}

/** Ends as `playWeek` does, by the same actions, but sooner. */
export function playWeekUnwatched(
  content: WeekContent,
  monday: WeekState,
  botId: BotId,
  seed: string,
): WeekState {
  const bot = makeWeekBot(content, botId, seed);
  let week = monday;
  while (week.phase !== "done") week = unwrap(applyWeek(content, week, bot(sightOf(content, week)))).week;
  return week;
}
