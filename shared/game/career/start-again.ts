import { byId } from "../../core/lists.ts";
import { childSeed } from "../../core/random.ts";
import { ok, type Result, refuse } from "../../core/result.ts";
import { withNewShip } from "../../fleet/ship.ts";
import { isCarried } from "../../workshop/loadout.ts";
import { withLevel } from "../../workshop/price.ts";
import { cardFor } from "./card.ts";
import { blankCareer } from "./depot.ts";
import { perksOf } from "./perks.ts";
import { progressOf, type Seasonal, say } from "./progress.ts";
import type { CareerAction, CareerState } from "./schema.ts";
import { heirloomsOf, joined } from "./seasons.ts";
import type { SeasonRules } from "./seasons-schema.ts";
import { settleAuction } from "./selling.ts";
import { book, type CareerStep, today } from "./step.ts";

type Trade = SeasonRules["trades"][number];

function nextCareer(content: Seasonal, old: CareerState, trade: Trade, heirloomId?: string): CareerState {
  const number = progressOf(old).career + 1;
  const blank = blankCareer(content, childSeed(old.seed, "career", number));
  const perkIds = perksOf(content, old).flatMap(({ id }) => (id === heirloomId ? id : []));
  const kit = heirloomId && perkIds.length === 0 ? { [heirloomId]: 1 } : {};
  const levels = { ...kit, ...trade.items.reduce(withLevel, {}) };
  const van = content.workshop.items.filter((item) => isCarried(item) && levels[item.id]).map(({ id }) => id);
  const fleet = trade.ships.reduce(
    (ships, modelId) =>
      withNewShip(content, ships, byId(content.fleet.models, modelId), content.fleet.start.homeId),
    blank.fleet,
  );
  const career = {
    ...blank,
    levels,
    van: van.slice(0, content.workshop.vanPlaces),
    fleet,
    topGrade: trade.topGrade,
  };
  return joined(content, career, { career: number, tradeId: trade.id, perkIds });
}

/** Only the collection and one heirloom carry over. A career that has banked no week leaves no card. */
export function startAgain(
  content: Seasonal,
  step: CareerStep,
  { tradeId, heirloomId }: Extract<CareerAction, { type: "start-again" }>,
): Result<CareerStep> {
  const trade = content.career.seasons.trades.find(({ id }) => id === tradeId);
  if (!trade) return refuse("unknown-trade", "There is no such way to start again.");
  if (heirloomId !== undefined && !heirloomsOf(content, step.state).some(({ id }) => id === heirloomId)) {
    return refuse("unknown-heirloom", "An heirloom is a prize, a keepsake or a piece of Kit that you own.");
  }
  // Nothing is left at the auction, where it would stay for ever.
  const settled = settleAuction(content, step, today(step.state));
  const old = settled.state;
  const { career, tradeId: oldTradeId } = progressOf(old);
  const note = say(content, "retired-note");
  const closed = old.savings > 0 ? book(settled, { kind: "retired", amount: -old.savings, note }) : settled;
  const trades = content.career.seasons.trades;
  const card = {
    ...cardFor(content, old),
    career,
    trade: trades.find(({ id }) => id === oldTradeId)?.name ?? null,
  };
  return ok({
    ...closed,
    state: nextCareer(content, old, trade, heirloomId),
    events: [...closed.events, { type: "started-again", retired: old.weekNumber > 1 ? card : null }],
  });
}
