import { describe, expect, test } from "vitest";
import { byId, range } from "../../shared/core/lists.ts";
import { followOrders } from "../../shared/fleet/standing-orders.ts";
import { content, morning, Yard } from "./yard.ts";

const follow = (yard) => followOrders(content, yard.context, yard.fleet);
const flightOf = (yard) => follow(yard).fleet.ships.at(-1).flight;

function ordered(yard, orders) {
  yard.fleet = yard.attempt({ type: "set-orders", shipId: yard.ship.id, orders }).value.fleet;
  return yard;
}

/** The first month in which a yard is as wanted. */
function yardWhere(make, isWanted) {
  return range(60)
    .map((month) => make(new Yard({ hour: morning(month) })))
    .find(isWanted);
}

describe("a ship under standing orders", () => {
  test("leaves on its best ordinary load, unless it is told to wait", () => {
    const yard = new Yard();
    const board = yard.board("earth").filter(({ kind }) => !["special", "first-contact"].includes(kind));
    const best = yard.ship.contracts.find(({ contractId }) => board.some(({ id }) => id === contractId));
    expect(flightOf(yard).cargo).toBe(byId(board, best.contractId).cargo);
    expect(flightOf(ordered(yard, "wait"))).toBeNull();
  });

  test("brings home a sealed crate only if told to, and only if the savings run to it", () => {
    const onTheMoon = (savings, orders) => ordered(new Yard({ savings }).given("courier", "moon", 2), orders);
    const crates = [onTheMoon(999, "haul"), onTheMoon(999, "crates"), onTheMoon(30, "crates")].map(flightOf);
    expect(crates.map(({ crateId }) => crateId !== null)).toEqual([false, true, false]);
  });

  test("never spends more than the savings", () => {
    for (const savings of range(12).map((step) => 5 * step)) {
      const yard = ordered(
        new Yard({ savings }).given("lighter", "earth", 2).given("courier", "moon", 2),
        "crates",
      );
      const spent = follow(yard).events.reduce((total, { amount = 0 }) => total - amount, 0);
      expect(spent).toBeLessThanOrEqual(savings);
    }
  });

  test("with no load that pays, leaves empty rather than be shut in", () => {
    const isShutting = ({ ship }) =>
      ship.shutsAtHour !== null && ship.deadheads.some((way) => !way.blocked && !way.warning);
    const yard = yardWhere((it) => it.given("clipper", "mars", 3), isShutting);
    yard.fleet.taken = yard.board("mars").map(({ id }) => ({ id, untilHour: Number.MAX_SAFE_INTEGER }));
    expect(flightOf(yard)).toMatchObject({ cargo: null });
  });
});

describe("a question", () => {
  const asking = () =>
    yardWhere(
      (it) => it.given("clipper", "earth", 2),
      ({ view }) => view.question?.offer.contract.kind === "first-contact",
    );

  test("is what a first contact becomes, and no ship takes it unasked", () => {
    const yard = asking();
    expect(yard.view.question).toMatchObject({ shipId: yard.ship.id, offer: { trip: { to: "mars" } } });
    expect(
      follow(yard)
        .events.filter(({ to }) => to)
        .map(({ to }) => to),
    ).not.toContain("mars");
  });

  test("is asked once, whether it is declined or left unanswered", () => {
    const yard = asking();
    const contractId = yard.view.question.offer.contract.id;
    expect(follow(yard).fleet.declined).toEqual([contractId]);
    yard.fleet = yard.attempt({ type: "decline-load", contractId }).value.fleet;
    expect(yard.view.question?.offer.contract.id).not.toBe(contractId);
    expect(yard.attempt({ type: "decline-load", contractId }).error.code).toBe("not-asked");
    expect(yard.attempt({ type: "dispatch", shipId: yard.ship.id, contractId }).ok).toBe(true);
  });
});

test("a window is news before it opens and before it shuts, and a Courier has none", () => {
  const newsIn = (month) => new Yard({ hour: morning(month) }).given("clipper", "earth", 2).view.windows;
  const news = range(30).flatMap((month) => newsIn(month).map((item) => ({ ...item, now: morning(month) })));
  expect(new Set(news.map(({ portId, opens }) => `${portId} ${opens}`))).toEqual(
    new Set(["mars false", "mars true"]),
  );
  expect(news.filter(({ hour, now }) => hour <= now || hour > now + 24 * 45)).toEqual([]);
  expect(range(30).flatMap((month) => new Yard({ hour: morning(month) }).view.windows)).toEqual([]);
});
