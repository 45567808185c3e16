import { sale } from "../../content/sale/index.ts";
import { isShortOfCash, makeDigger } from "../../shared/bots/sale/digger.ts";
import { unwrap } from "../../shared/core/result.ts";
import { applyMarket } from "../../shared/sale/apply.ts";
import { startDay, startMarket } from "../../shared/sale/day.ts";
import { marketMoves } from "../../shared/sale/legal.ts";
import { planDailyMarket, planMarketOn } from "../../shared/sale/plan.ts";
import { viewMarket } from "../../shared/sale/view.ts";

export const content = { sale };

/** One daytime with a wallet, standing in for the week that would hold it. */
export class Dig {
  finds = [];
  events = [];

  constructor(plan, { day = plan.saleDay, market = startMarket(), ...means } = {}) {
    this.context = { plan, wallet: 1000, reserve: 20, rigCost: 60, extraBagSlots: 0, ...means };
    this.market = startDay(content, plan, market, day);
  }

  get view() {
    return viewMarket(content, this.context, this.market);
  }

  get moves() {
    return marketMoves(content, this.context, this.market);
  }

  refusalOf(action) {
    return applyMarket(content, this.context, this.market, action).error?.code ?? null;
  }

  do(...actions) {
    for (const action of actions) {
      const step = unwrap(applyMarket(content, this.context, this.market, action));
      this.market = step.market;
      this.context = { ...this.context, wallet: this.context.wallet - step.spent };
      this.finds.push(...step.finds);
      this.events.push(...step.events);
    }
    return this;
  }
}

export const START = { type: "start-digging" };
export const WAIT = { type: "wait-for-door" };
export const HOME = { type: "go-home" };
export const open = (crateId) => ({ type: "open-crate", crateId });
export const walk = (shopId) => ({ type: "walk-to-shop", shopId });
export const lookUp = (recordId) => ({ type: "look-up", recordId });
export const bag = (recordId) => ({ type: "bag-record", recordId });

const plans = new Map();

/** Plans are frozen, so every test may share them. */
export function dailyPlan(seed) {
  if (!plans.has(seed)) plans.set(seed, planDailyMarket(content, String(seed)));
  return plans.get(seed);
}

/** A bot's whole sale day. */
export function botDig(seed, profileId, { readsPaper = true, ...means } = {}) {
  const dig = new Dig(dailyPlan(seed), means);
  const bot = makeDigger(content, profileId, `bot-${seed}`, { readsPaper });
  let shortOfCash = false;
  let view = dig.view;
  while (!view.docket) {
    shortOfCash ||= isShortOfCash(bot, view);
    view = dig.do(bot(view)).view;
  }
  return { dig, gain: view.docket.worth - view.docket.spent, shortOfCash };
}

/** A stall, then two record shops along one street: 120 m (one third) and 360 m (three) from the stall. */
export const STREET = {
  ...sale.towns[0],
  rosterSize: 3,
  shops: [
    { id: "a", name: "The Stall", kind: "stall", keeper: "Deb", xM: 0, yM: 0, crateCount: 4 },
    { id: "b", name: "The Near Shop", kind: "record-shop", keeper: "Ari", xM: 120, yM: 0, crateCount: 8 },
    { id: "c", name: "The Far Shop", kind: "record-shop", keeper: "Maz", xM: 360, yM: 0, crateCount: 3 },
  ],
};

export const SALE_DAY = 2;

export function streetPlan(seed = "street", saleDay = SALE_DAY) {
  return planMarketOn(content, seed, STREET, saleDay);
}

/** Inside a shop with one crate in hand, as early in the day as it can be reached. */
export function atCrate(plan, crateId, options = {}) {
  const dig = new Dig(plan, options).do(START);
  const { shopId } = plan.crates.find(({ id }) => id === crateId);
  if (dig.view.here.shopId !== shopId) dig.do(walk(shopId));
  if (dig.view.here.door === "not-yet") dig.do(WAIT);
  return dig.do(open(crateId));
}
