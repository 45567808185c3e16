import { expect, test } from "vitest";
import { stream } from "../../shared/core/random.ts";
import { Market, MarketAction, MarketEvent, MarketPlan } from "../../shared/sale/schema/market.ts";
import { MarketView } from "../../shared/sale/schema/view.ts";
import { atCrate, bag, Dig, dailyPlan, lookUp, open, streetPlan } from "./dig.ts";

const SEED = "0123456789abcdef0123456789abcdef";
const plan = streetPlan(SEED);
const gem = plan.stock.find((record) => record.gem);

/** All that a player can learn with one crate in hand: the view, the moves, the events and the refusals. */
function knowledge(secrets, crateId, ...actions) {
  const dig = atCrate(secrets, crateId).do(...actions);
  const probes = plan.stock.flatMap(({ id }) => [bag(id), lookUp(id)]);
  return JSON.stringify([dig.view, dig.moves, dig.events, probes.map((probe) => dig.refusalOf(probe))]);
}

const altered = (isAltered, changes) => ({
  ...plan,
  stock: plan.stock.map((record) => (isAltered(record) ? { ...record, ...changes } : record)),
});

test("an unopened crate shows nothing until it is opened", () => {
  const other = altered(({ crateId }) => crateId === "a2", { ask: 3, record: gem.record });
  expect(knowledge(other, "a1")).toBe(knowledge(plan, "a1"));
  expect(knowledge(other, "a1", open("a2"))).not.toBe(knowledge(plan, "a1", open("a2")));
});

test("a plain sleeve's guide shows only once it is looked up", () => {
  const other = altered((record) => record === gem, { guide: null, gem: false });
  expect(knowledge(other, gem.crateId)).toBe(knowledge(plan, gem.crateId));
  expect(knowledge(other, gem.crateId, lookUp(gem.id))).not.toBe(
    knowledge(plan, gem.crateId, lookUp(gem.id)),
  );
});

test("a gem is not called one until it is bought, even after a look-up", () => {
  const other = altered((record) => record === gem, { gem: false });
  expect(knowledge(other, gem.crateId, lookUp(gem.id))).toBe(knowledge(plan, gem.crateId, lookUp(gem.id)));
  expect(knowledge(other, gem.crateId, bag(gem.id))).not.toBe(knowledge(plan, gem.crateId, bag(gem.id)));
});

test("which tickets will sell early shows only to a latecomer", () => {
  const tickets = plan.sale.tickets.map((ticket) => ({ ...ticket, sellsEarly: !ticket.sellsEarly }));
  const other = { ...plan, sale: { ...plan.sale, tickets } };
  const late = [open("a2"), open("a3"), { type: "walk-to-shop", shopId: "c" }];
  expect(knowledge(other, "a1")).toBe(knowledge(plan, "a1"));
  expect(knowledge(other, "a1", ...late)).not.toBe(knowledge(plan, "a1", ...late));
});

test("not even the plan holds a piece of the seed", () => {
  expect(JSON.stringify(plan)).not.toContain(SEED.slice(0, 8));
});

test("random legal moves keep to the schemas, and the state stays small and plain", () => {
  for (let seed = 0; seed < 8; seed++) {
    const random = stream("wander", seed);
    const dig = new Dig(MarketPlan.parse(dailyPlan(seed)), { wallet: 200 });
    while (dig.moves.length > 0) {
      const staying = dig.moves.filter(({ type }) => type !== "go-home");
      const action = staying.length > 0 && dig.events.length < 50 ? random.pick(staying) : dig.moves[0];
      const { view, market } = dig.do(MarketAction.parse(action));
      expect(MarketView.parse(view)).toEqual(view);
      expect(Market.parse(JSON.parse(JSON.stringify(market)))).toStrictEqual(market);
      expect(view.wallet).toBeGreaterThanOrEqual(20);
    }
    expect(MarketEvent.array().parse(dig.events)).toEqual(dig.events);
    expect(JSON.stringify(dig.market).length).toBeLessThan(1000);
  }
});
