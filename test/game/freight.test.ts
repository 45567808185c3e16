import { expect, test } from "vitest";
import { content } from "../../content/index.ts";
import { dayOfHour, makeIsoDate } from "../../shared/core/calendar.ts";
import { byId } from "../../shared/core/lists.ts";
import { apply, moves, view } from "../../shared/game/play.ts";
import { after, career, hurry, refusalCode } from "../support/games.ts";

const start = career({ savings: 5000 });
const monday = after(start, moves(content, start)[0]);
const shipId = monday.fleet.ships[0].id;
const landed = ({ fleet }) => fleet.ships[0].flight === null;

const outbound = after(monday, { type: "deadhead", shipId, to: "moon" });
const onTheMoon = hurry(outbound, landed);

test("a port's Import goes on sale when a ship has landed there", () => {
  const { id: itemId } = content.workshop.items.find(({ from }) => from?.port === "moon");
  expect(refusalCode(outbound, { type: "buy-level", itemId })).toBe("not-imported");
  expect(after(onTheMoon, { type: "buy-level", itemId }).levels).toEqual({ [itemId]: 1 });
});

test("a sealed crate flown to Earth is opened into the collection", () => {
  const { cratePrice } = byId(view(content, onTheMoon).fleet.ports, "moon");
  const inbound = after(onTheMoon, { type: "deadhead", shipId, to: "earth", withCrate: true });
  const finds = [];
  const home = hurry(inbound, landed, ({ outcome }) => finds.push(...outcome.finds));
  expect(inbound.totals.money["sealed-crate"]).toBe(-cratePrice);
  expect(finds.length).toBeGreaterThan(0);
  expect(finds.map(({ origin }) => origin)).toEqual(finds.map(() => "sealed"));
  expect(view(content, home).overnight).toMatchObject({ unsealed: finds, landings: [{ portId: "earth" }] });
});

test("a trip's quote with the sealed crate counts its price, and is blocked exactly when the order is refused", () => {
  const quote = (state) => view(content, state).fleet.ships[0].deadheads.find(({ to }) => to === "earth");
  const { cratePrice } = byId(view(content, onTheMoon).fleet.ports, "moon");
  const { fuel, withCrate } = quote(onTheMoon);
  const order = { type: "deadhead", shipId, to: "earth", withCrate: true };
  expect(withCrate).toMatchObject({
    profit: after(onTheMoon, order).savings - onTheMoon.savings,
    blocked: null,
  });
  const short = { ...onTheMoon, savings: fuel + cratePrice - 1 };
  expect(quote(short)).toMatchObject({ blocked: null, withCrate: { blocked: { code: "cannot-afford" } } });
  expect(refusalCode(short, order)).toBe("cannot-afford");
});

test("Sunday's auction and freight are dated when they paid, not next month", () => {
  const finds = [];
  const inbound = after(onTheMoon, { type: "deadhead", shipId, to: "earth", withCrate: true });
  const home = hurry(inbound, landed, ({ outcome }) => finds.push(...outcome.finds));
  const sunday = hurry(home, ({ week }) => week.day === 6);
  const sent = after(
    { ...sunday, lots: [finds[0]] },
    moves(content, sunday).find(({ type }) => type === "dispatch"),
  );
  const { ledger, state } = apply(content, sent, { type: "skip-daytime" }).value;
  const landedOn = makeIsoDate(dayOfHour(sent.fleet.ships[0].flight.arrivesAtHour));
  expect(view(content, state).date).toBe("2033-02-07");
  expect(ledger.map(({ kind, week, date }) => [kind, week, date])).toEqual([
    ["week", 1, "2033-01-09"],
    ["auction", 1, "2033-01-09"],
    ["freight", 1, landedOn],
  ]);
});
