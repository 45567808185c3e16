import { expect, test } from "vitest";
import { content } from "../../content/index.ts";
import { playWeek } from "../../shared/bots/play.ts";
import { apply, moves, view } from "../../shared/game/play.ts";
import { daily } from "../support/games.ts";

const turns = [];
playWeek(content, daily(), "median", "bot", { onTurn: (turn) => turns.push(turn) });

const told = (week) => ({
  view: view(content, week),
  moves: moves(content, week),
  refusal: apply(content, week, { type: "bag-record", recordId: "none" }).error,
});

/** The same week, with another storm on each night that passes the test. */
function withOtherStorms(week, isChanged) {
  const jobs = week.plan.jobs.map((job, day) => {
    if (!isChanged(day)) return job;
    const { storm } = job.secret;
    const values = { ...storm.values, firstGustMs: storm.values.firstGustMs * 0.9 };
    return { ...job, secret: { ...job.secret, storm: { values, gustSeed: storm.gustSeed + 1 } } };
  });
  return { ...week, plan: { ...week.plan, jobs } };
}

/** The same week, with other records in each crate that passes the test. */
function withOtherStock(week, isChanged) {
  const { market } = week.plan;
  const stock = market.stock.map((item) =>
    item.crateId && isChanged(item.crateId)
      ? { ...item, ask: item.ask + 1, record: { ...item.record, title: "Something Else" } }
      : item,
  );
  return { ...week, plan: { ...week.plan, market: { ...market, stock } } };
}

test("nothing that the player is told depends on a storm still to come, or on an unopened crate", () => {
  for (const { before } of turns) {
    const isToCome = (day) => day > before.day || (day === before.day && !before.night?.rig);
    const isUnopened = (crateId) => !before.market.today?.opened.includes(crateId);
    expect(told(withOtherStock(withOtherStorms(before, isToCome), isUnopened))).toEqual(told(before));
  }
});

test("a storm that has blown, and a crate in hand, do show", () => {
  const { before: settled } = turns.find(({ seen }) => seen.night?.timeline);
  expect(told(withOtherStorms(settled, () => true))).not.toEqual(told(settled));
  const { before: digging } = turns.find(({ seen }) => seen.market?.crate);
  expect(told(withOtherStock(digging, () => true))).not.toEqual(told(digging));
});
