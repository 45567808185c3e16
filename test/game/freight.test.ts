import { expect, test } from "vitest";
import { content } from "../../content/index.ts";
import { byId } from "../../shared/core/lists.ts";
import { moves, view } from "../../shared/game/play.ts";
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
