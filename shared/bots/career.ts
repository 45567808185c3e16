import { sum } from "../core/lists.ts";
import { clamp } from "../core/maths.ts";
import { childSeed, stream } from "../core/random.ts";
import type { CareerView, DepotView } from "../game/career/schema.ts";
import type { Content } from "../game/content.ts";
import type { Action } from "../game/schema.ts";
import type { WeekAction, WeekView } from "../game/week/schema.ts";
import type { Levels } from "../workshop/schema.ts";
import { makeDispatcher } from "./dispatcher.ts";
import { type BuyingPolicy, followTheTip } from "./policies.ts";
import { answerShip, choreIn, drive, makeDiscJockey } from "./seasons.ts";
import { type BotId, makeWeekBot, type WeekBotOptions } from "./week.ts";

export interface BotOptions extends WeekBotOptions {
  policy?: BuyingPolicy;
  /** The model of its first new ship. With null it only ever runs the starting one. */
  firstPurchase?: string | null;
}

const SUNDAY = 6;

export function makeCareerBot(
  content: Content,
  profileId: BotId,
  seed: string,
  { policy = followTheTip, firstPurchase = "lighter", ...weekOptions }: BotOptions = {},
): (view: CareerView) => Action {
  const dispatcher = makeDispatcher(content, { firstPurchase });
  const disc = makeDiscJockey(content, seed);
  let current: { weekNumber: number; bot: (view: WeekView) => WeekAction } | null = null;

  return (view) => {
    const { depot, week, weekNumber } = view;
    const chore = disc(view) ?? choreIn(seed, view);
    if (chore) return chore;
    const forShips = firstPurchase === null ? 0 : shipFund(content, view);
    if (depot) {
      const forFuel = content.career.bot.fuelMoneyPerShip * view.fleet.ships.length;
      const itemId = policy(view, Math.max(0, view.savings - forShips - forFuel));
      return itemId ? { type: "buy-level", itemId } : startOfWeek(content, seed, view, depot);
    }
    if (!week) throw new Error("A career is always at the depot or in a week");
    const order = week.morning && dispatcher(view.fleet, forShips);
    // Standing orders do the routine.
    if (order && !(view.season && order.type === "dispatch-all")) return order;
    const errand = week.morning && (answerShip(view) ?? drive(seed, view, week));
    if (errand) return errand;
    if (current?.weekNumber !== weekNumber) {
      current = {
        weekNumber,
        bot: makeWeekBot(content, profileId, weekBotSeed(seed, weekNumber), weekOptions),
      };
    }
    return gemToConsign(view, week) ?? current.bot(week);
  };
}

/** Each week has a bot of its own, so that one week can be played again without those before it. */
export function weekBotSeed(seed: string, weekNumber: number): string {
  return childSeed(seed, "bot", weekNumber);
}

/** Its share of all income so far, less what ships have already cost. Nothing, once the fleet is full. */
function shipFund(content: Content, { totals: { money }, fleet }: CareerView): number {
  if (fleet.ships.length >= content.fleet.rules.maxShips) return 0;
  const of = (...kinds: (keyof typeof money)[]): number => sum(kinds.map((kind) => money[kind] ?? 0));
  const income = of("week", "freight", "fuel", "keeper", "auction");
  return Math.max(0, Math.floor(income * content.career.bot.fleetShare) + of("ship", "ship-upgrade"));
}

/** One grade up after a week good enough for a licence or when one opens, and one down after a bad one. */
function gradeFor(content: Content, { lastWeek, licence }: CareerView): number {
  if (!lastWeek) return licence.topGrade;
  const { nightsWon } = lastWeek.summary;
  const struggled = nightsWon < content.career.bot.stepDownBelowNights;
  const step = Number(nightsWon >= licence.nightsForNext || lastWeek.gradeOpened) - Number(struggled);
  return clamp(lastWeek.grade + step, 1, licence.topGrade);
}

/** The Kit that it owns, in its order of liking. */
export function packVan(content: Content, levels: Levels, places: number): string[] {
  return content.career.bot.vanOrder.filter((id) => levels[id]).slice(0, places);
}

function startOfWeek(content: Content, seed: string, view: CareerView, depot: DepotView): Action {
  const { levels, workshop, weekNumber } = view;
  return {
    type: "start-week",
    retainerId: stream(seed, "retainer", weekNumber).pick(depot.retainers).id,
    grade: gradeFor(content, view),
    van: packVan(content, levels, workshop.vanPlaces),
  };
}

/** The week's gems go to auction on Sunday, when the bag is final and none of them can have been sold yet. */
function gemToConsign({ selling }: CareerView, week: WeekView): Action | null {
  const bagIsFinal = week.day === SUNDAY && (week.saleDay !== SUNDAY || week.market?.phase === "docket");
  if (!bagIsFinal || selling.auctionBarred) return null;
  const gem = week.bag.finds.find(({ id, gem }) => gem && !selling.lots.some((lot) => lot.id === id));
  return gem ? { type: "consign-record", findId: gem.id } : null;
}
