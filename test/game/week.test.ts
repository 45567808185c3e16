import { describe, expect, test } from "vitest";
import { content } from "../../content/index.ts";
import { playWeek } from "../../shared/bots/play.ts";
import { makeIsoDate } from "../../shared/core/calendar.ts";
import { hashJson } from "../../shared/core/hash.ts";
import { range, sumBy } from "../../shared/core/lists.ts";
import { contentUnder } from "../../shared/game/content.ts";
import { apply, isFinished, moves, scoreOf, view } from "../../shared/game/play.ts";
import { makeSave, openSave } from "../../shared/game/save.ts";
import { Action, GameEvent, GameState, View } from "../../shared/game/schema.ts";
import { startWeek } from "../../shared/game/week/days.ts";
import { catchFor, planWeek } from "../../shared/game/week/plan.ts";
import { summariseWeek } from "../../shared/game/week/summary.ts";
import { after, daily, hurry, refusalCode } from "../support/games.ts";

function turnsOf(week, profile = "median") {
  const turns = [];
  playWeek(content, week, profile, "bot", { onTurn: (turn) => turns.push(turn) });
  return turns;
}

const turns = turnsOf(daily());
const finished = turns.at(-1).outcome.state;

/** Monday's invoice, as if the night had left this much in the wallet. */
function invoiceLeaving(wallet, night = 1) {
  const { before } = turns.find(({ seen }) => seen.night?.result?.night === night);
  const { result } = before.night;
  return {
    ...before,
    night: { ...before.night, result: { ...result, invoice: { ...result.invoice, wallet } } },
  };
}

describe("a daily", () => {
  test("it opens on Monday's job with $80, and announces a sale on Tuesday or Wednesday", () => {
    const opening = view(content, daily());
    expect(opening).toMatchObject({ day: 0, phase: "night", wallet: 80, summary: null });
    expect([1, 2]).toContain(opening.saleDay);
  });

  test("the sale comes before that night's job", () => {
    const stops = [...new Set(turns.map(({ seen }) => `${seen.phase} ${seen.day}`))];
    const { saleDay } = finished.plan.market;
    expect(stops).toEqual(
      range(5).flatMap((day) => [...(day === saleDay ? [`market ${day}`] : []), `night ${day}`]),
    );
  });

  test("the score is the closing wallet plus the worth of the bag, and only at the end", () => {
    const { wallet, bag, nights } = view(content, finished);
    expect(bag.finds.length).toBeGreaterThan(0);
    expect(wallet).toBe(80 - bag.spent + sumBy(nights, ({ invoice }) => invoice.pay - invoice.spent));
    expect(scoreOf(content, finished)).toBe(wallet + bag.worth);
    expect(scoreOf(content, turns.at(-1).before)).toBeNull();
  });

  test("its finds are keepsakes, and practice keeps none", () => {
    const finds = turns.flatMap(({ outcome }) => outcome.finds);
    expect(finds.map(({ id }) => id)).toEqual(view(content, finished).bag.finds.map(({ id }) => id));
    for (const find of finds)
      expect(find).toMatchObject({ origin: "daily", foundOn: "2026-12-25", status: "kept" });
    const practice = turnsOf(startWeek(content, finished.plan, { mode: "practice" }));
    expect(practice.some(({ action }) => action.type === "bag-record")).toBe(true);
    expect(practice.flatMap(({ outcome }) => outcome.finds)).toEqual([]);
  });

  test("every state, view, action and event fits its schema", () => {
    for (const { seen, action, outcome } of turns) {
      expect(View.parse(seen)).toEqual(seen);
      expect(Action.parse(action)).toEqual(action);
      expect(outcome.events.map((event) => GameEvent.parse(event))).toEqual(outcome.events);
    }
    expect(GameState.parse(finished)).toEqual(finished);
  });

  test("every listed move is legal, and there are none only at the end", () => {
    for (const { before } of turns) {
      const listed = moves(content, before);
      expect(listed.length).toBeGreaterThan(0);
      expect(listed.filter((move) => refusalCode(before, move))).toEqual([]);
    }
    expect(moves(content, finished)).toEqual([]);
  });

  test("always taking the first move ends the week soon, from anywhere in it", () => {
    for (const { before } of turns) {
      let taken = 0;
      hurry(before, isFinished, () => expect(++taken).toBeLessThan(25));
    }
  });

  test.each([
    [{ type: "next" }, "wrong-phase"],
    [{ type: "go-digging" }, "wrong-phase"],
    [{ type: "go-home" }, "wrong-phase"],
    [{ type: "buy-level", itemId: "float" }, "career-only"],
  ])("%j on Monday night is refused as %s", (action, code) => {
    expect(refusalCode(daily(), action)).toBe(code);
    expect(refusalCode(finished, { type: "next" })).toBe("week-over");
  });
});

describe("going broke", () => {
  test("under $20 cancels the jobs, but the sale goes ahead with no cash held back", () => {
    const { state, events } = apply(content, invoiceLeaving(19), { type: "next" }).value;
    expect(events).toEqual([{ type: "went-broke" }]);
    expect(view(content, state).market).toMatchObject({ reserve: 0, rigCost: null });
    const ended = hurry(state, isFinished);
    expect(ended.nights).toHaveLength(1);
    expect(summariseWeek(content, ended).grade.id).toBe("broke");
  });

  test("the view says so at the invoice, before it is put away", () => {
    const invoices = [invoiceLeaving(19), invoiceLeaving(20), invoiceLeaving(0, 5)];
    expect(invoices.map((week) => view(content, week).broke)).toEqual([true, false, false]);
  });

  test("$20 is enough to go on, and night 5 cannot leave the player broke", () => {
    expect(after(invoiceLeaving(20), { type: "next" }).broke).toBe(false);
    expect(after(invoiceLeaving(0, 5), { type: "next" })).toMatchObject({ broke: false, phase: "done" });
  });
});

test.each([
  [5, "clean"],
  [4, "scraped"],
  [3, "scraped"],
  [2, "solvent"],
])("%i nights won is %s", (count, grade) => {
  const nights = finished.nights.map((night, index) => ({ ...night, won: index < count }));
  expect(summariseWeek(content, { ...finished, nights }).grade.id).toBe(grade);
});

test("one night can be tried alone", () => {
  const alone = hurry(startWeek(content, finished.plan, { mode: "practice", onlyNight: 3 }), isFinished);
  expect(alone.nights.map(({ night }) => night)).toEqual([3]);
  expect(alone.market.today).toBeNull();
});

test.each([
  ["classic", content.rigging.catches],
  ["standard", content.rigging.deck.catches],
])("a date decides its %s catch, each comes round, and none comes two days running", (ruleset, catches) => {
  const [itsContent, date] = [contentUnder(content, ruleset), "2026-12-25"];
  const ids = range(3000).map((offset) => catchFor(itsContent, makeIsoDate(20_454 + offset)).id);
  expect(ids.filter((id, index) => id === ids[index + 1])).toEqual([]);
  expect(new Set(ids.slice(0, 2 * catches.length)).size).toBe(catches.length);
  expect(daily("another seed", date, ruleset).plan.catch).toEqual(catchFor(itsContent, date));
});

test("the same seed and actions give the same state, with a save and restore after every action", () => {
  let twin = startWeek(content, planWeek(content, { seed: "daily", date: "2026-12-25" }), { mode: "daily" });
  for (const { action, outcome } of turns) {
    const { save, plan } = JSON.parse(JSON.stringify(makeSave(after(twin, action))));
    twin = openSave(save, plan).value;
    expect(twin).toStrictEqual(outcome.state);
  }
  expect(hashJson(twin)).toBe(hashJson(finished));
});

test("a save from a newer release is refused", () => {
  const { save, plan } = makeSave(finished);
  expect(openSave({ ...save, format: save.format + 1 }, plan).error.code).toBe("newer-save");
  expect(openSave(save, { ...plan, format: plan.format + 1 }).error.code).toBe("newer-save");
});
