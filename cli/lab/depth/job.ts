import { earOf } from "../../../shared/bots/deck/tracks.ts";
import { type BotId, playWeekUnwatched } from "../../../shared/bots/week.ts";
import { byId } from "../../../shared/core/lists.ts";
import { childSeed } from "../../../shared/core/random.ts";
import type { Content } from "../../../shared/game/content.ts";
import { startWeek } from "../../../shared/game/week/days.ts";
import { planWeek } from "../../../shared/game/week/plan.ts";
import type { WeekPlan } from "../../../shared/game/week/schema.ts";
import { summariseWeek } from "../../../shared/game/week/summary.ts";
import { cardFor, withDeck } from "../../../shared/rigging/deck/deal.ts";
import type { Hand } from "../../../shared/rigging/schema/deck.ts";
import { type NightDepth, nightDepths } from "./nights.ts";

/** How one bot's week went. */
export interface WeekDepth {
  takings: number;
  /** The score less the float and the takings: the bag's worth less what it cost. */
  saleGain: number;
  nightsWon: number;
  broke: boolean;
  lostCorner: boolean;
}

/** Everything that the targets need from one Standard week. */
export interface SeedDepth {
  nights: NightDepth[];
  /** `pullless` and `trackless` are the median bot going without. */
  weeks: Record<BotId | "pullless" | "trackless", WeekDepth>;
  /** What the strong bot would make of each track, were it in this week's glovebox. They follow the deck's. */
  trackWorths: number[];
}

function weekDepth(
  content: Content,
  plan: WeekPlan,
  botId: BotId,
  seed: string,
  change: Partial<Hand> = {},
): WeekDepth {
  const { deck } = withDeck(content.rigging);
  const hands = deck.hands.map((hand) => ({ ...hand, ...change }));
  const changed = { ...content, rigging: { ...content.rigging, deck: { ...deck, hands } } };
  const week = playWeekUnwatched(changed, startWeek(changed, plan, { mode: "daily" }), botId, seed);
  const { takings, nightsWon, score } = summariseWeek(content, week);
  return {
    takings,
    saleGain: score - week.float - takings,
    nightsWon,
    broke: week.broke,
    lostCorner: week.nights.some(({ cornersHeld, rig }) => cornersHeld < rig.corners.length),
  };
}

export function depthOfSeed({ content, seedNumber }: { content: Content; seedNumber: number }): SeedDepth {
  const seed = childSeed("depth", seedNumber);
  const botSeed = childSeed("depth-bot", seedNumber);
  const plan = planWeek(content, { seed, date: null, ruleset: "standard" });
  const rigging = withDeck(content.rigging);
  const { catches, hands, stereo } = rigging.deck;
  const ear = earOf(rigging, byId(hands, "strong"), botSeed);
  const ahead = plan.jobs.slice(stereo.gloveboxAfter).map(cardFor);
  const play = (botId: BotId, change?: Partial<Hand>): WeekDepth =>
    weekDepth(content, plan, botId, botSeed, change);
  return {
    nights: nightDepths(rigging, plan.jobs, byId(catches, plan.catch.id).conditions, seed),
    weeks: {
      weak: play("weak"),
      median: play("median"),
      strong: play("strong"),
      routine: play("routine"),
      greedy: play("greedy"),
      pullless: play("median", { pulls: 0 }),
      trackless: play("median", { tracks: "none" }),
    },
    trackWorths: stereo.tracks.map((track) => ear([track], ahead) - ear([], ahead)),
  };
}
