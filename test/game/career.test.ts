import { describe, expect, test } from "vitest";
import { content } from "../../content/index.ts";
import { playCareer } from "../../shared/bots/play.ts";
import { byId, sumBy } from "../../shared/core/lists.ts";
import { apply, isFinished, moves, scoreOf, view } from "../../shared/game/play.ts";
import { makeSave, openSave } from "../../shared/game/save.ts";
import { GameState, View } from "../../shared/game/schema.ts";
import { after, career, hurry, refusalCode } from "../support/games.ts";

const seen = (state) => view(content, state);
const startAction = (state, choice = {}) => ({ ...moves(content, state)[0], ...choice });
const monday = (fields = {}) => after(career(fields), startAction(career(fields)));
const morningOf = (day) => (state) => state.week?.day === day && state.week.phase === "morning";
const buy = (itemId) => ({ type: "buy-level", itemId });
const adds = (itemId) => byId(content.workshop.items, itemId).effect.adds;

/** The depot after a week at a grade, in which this many nights were won. */
function afterWinning(count, { grade = 1, ...fields } = {}) {
  const start = career(fields);
  const sunday = hurry(after(start, startAction(start, { grade })), morningOf(6));
  const nights = [0, 1, 2, 3, 4].map((index) => ({ ...sunday.week.nights[0], won: index < count }));
  return after({ ...sunday, week: { ...sunday.week, nights } }, { type: "skip-daytime" });
}

describe("the calendar", () => {
  test.each([
    [1, "2033-01-03"],
    [2, "2033-02-07"],
    [8, "2033-08-01"],
    [13, "2034-01-02"],
  ])("week %i starts on %s", (weekNumber, date) => {
    expect(seen(career({ weekNumber })).date).toBe(date);
  });

  test("a named storm is announced three weeks ahead of every tenth week, and ends it", () => {
    const weekOfStorm = (weekNumber) => seen(career({ weekNumber })).namedStorm?.week;
    expect([6, 7, 10, 11, 17].map(weekOfStorm)).toEqual([undefined, 10, 10, undefined, 20]);
    const tenth = monday({ weekNumber: 10 });
    expect(tenth.week.plan.jobs.at(-1).posting.title).toContain(seen(tenth).namedStorm.name);
  });

  test("week 30 ends in a career card, and play goes on", () => {
    expect(afterWinning(5, { weekNumber: 29 }).card).toBeNull();
    const veteran = afterWinning(5, { weekNumber: 30 });
    expect(veteran.card).toMatchObject({ week: 30, nightsWon: 5, savings: veteran.savings });
    expect([isFinished(veteran), scoreOf(content, veteran)]).toEqual([false, null]);
    expect(after(veteran, startAction(veteran)).week.day).toBe(0);
  });
});

describe("the depot", () => {
  test("it offers three retainers, and refuses any other", () => {
    const offered = seen(career()).depot.retainers.map(({ id }) => id);
    const other = content.rigging.retainers.find(({ id }) => !offered.includes(id));
    expect(new Set(offered).size).toBe(3);
    expect(refusalCode(career(), startAction(career(), { retainerId: other.id }))).toBe("unknown-retainer");
  });

  test.each([
    [{ grade: 2 }, "not-licensed"],
    [{ grade: 0 }, "not-licensed"],
    [{ van: ["windbreak"] }, "bad-van"],
  ])("starting with %j is refused as %s", (choice, code) => {
    expect(refusalCode(career(), startAction(career(), choice))).toBe(code);
  });

  test("four nights at the top grade held open the next, as far as the season allows", () => {
    expect(afterWinning(4).topGrade).toBe(2);
    expect(afterWinning(3).topGrade).toBe(1);
    expect(afterWinning(5, { topGrade: 2, grade: 1 }).topGrade).toBe(2);
    expect(afterWinning(5, { topGrade: 5, grade: 5 }).topGrade).toBe(5);
  });

  test("the closing wallet moves to savings, and each week has a fresh float", () => {
    const sunday = hurry(monday({ levels: { float: 2 }, voucher: 7 }), morningOf(6));
    expect(sunday.week.float).toBe(80 + 2 * adds("float") + 7);
    const depot = after(sunday, { type: "skip-daytime" });
    expect(depot.totals.money.week).toBe(sunday.week.wallet);
    expect(seen(depot).depot.float).toBe(80 + 2 * adds("float"));
  });
});

describe("upgrades", () => {
  test("a week is the same whatever is owned", () => {
    const everything = Object.fromEntries(
      Object.entries(content.workshop.prices).map(([id, { levels }]) => [id, levels]),
    );
    expect(monday({ levels: everything, van: ["windbreak"], savings: 999 }).week.plan).toEqual(
      monday().week.plan,
    );
  });

  test("a purchase leaves tonight's sheet alone, and applies from the next", () => {
    const tonight = after(monday({ savings: 999 }), { type: "skip-daytime" });
    const bought = after(tonight, buy("reputation"));
    expect(seen(bought).week).toEqual(seen(tonight).week);
    const feeOnTuesday = (state) =>
      seen(hurry(state, ({ week }) => week.day === 1 && week.night)).week.night.sheet.terms.fee;
    expect(feeOnTuesday(bought)).toBeGreaterThan(feeOnTuesday(tonight));
  });

  test("new Kit goes into the van while there is room", () => {
    const kit = ["windbreak", "valance", "guy-wire", "weak-link"];
    expect(after(career({ savings: 9999 }), ...kit.map(buy)).van).toEqual(kit.slice(0, 3));
  });
});

describe("travel", () => {
  const saturday = hurry(monday(), morningOf(5));
  const { towns, rumours } = seen(saturday).coast;
  const go = { type: "travel", townId: rumours[0].townId };

  test("it costs a day of the weekend, and the next week is worked there", () => {
    const sunday = after(saturday, go);
    const { name } = byId(towns, go.townId);
    expect(seen(sunday).week).toMatchObject({ day: 6, town: name });
    expect(seen(hurry(sunday, morningOf(0))).week.town).toBe(name);
  });

  test("a rumour comes true", () => {
    expect(seen(hurry(after(saturday, go), morningOf(0))).week.saleDay).toBe(rumours[0].saleDay);
  });

  test("it is refused on a weekday, to here, and to nowhere", () => {
    expect(refusalCode(monday(), go)).toBe("not-the-weekend");
    expect(refusalCode(saturday, { ...go, townId: saturday.townId })).toBe("already-there");
    expect(refusalCode(saturday, { ...go, townId: "atlantis" })).toBe("unknown-town");
  });
});

describe("a bot's first eight weeks", () => {
  const turns = [];
  const end = playCareer(content, career(), "median", "bot", {
    weeks: 8,
    onTurn: (turn) => turns.push(turn),
  });
  const ledger = turns.flatMap(({ outcome }) => outcome.ledger);

  test("the ledger accounts for every dollar, line by line", () => {
    expect([...new Set(ledger.map(({ kind }) => kind))]).toEqual(
      expect.arrayContaining(["week", "workshop", "fuel", "freight"]),
    );
    expect(ledger.map(({ balance }) => balance)).toEqual(
      ledger.map((_, index) => sumBy(ledger.slice(0, index + 1), ({ amount }) => amount)),
    );
    expect(ledger.at(-1).balance).toBe(end.savings);
  });

  test("the bags' worth is kept as a score, and never reaches savings", () => {
    const worth = sumBy(
      turns.flatMap(({ outcome }) => outcome.events),
      ({ summary }) => summary?.worth ?? 0,
    );
    expect(worth).toBeGreaterThan(0);
    expect(end.totals.worth).toBe(worth);
    expect(end.totals.money.week).toBe(sumBy(turns, ({ outcome }) => outcome.endedWeek?.wallet ?? 0));
  });

  test("it plays the same with a save and restore before every action, and fits its schemas", () => {
    for (const { before, seen: shown, action, outcome } of turns.slice(0, 100)) {
      const { save, plan } = JSON.parse(JSON.stringify(makeSave(before)));
      const finds = turns.flatMap((turn) => turn.outcome.finds).filter(({ status }) => status === "kept");
      expect(apply(content, openSave(save, plan).value, action, finds).value).toEqual(outcome);
      expect(View.parse(shown)).toEqual(shown);
    }
    expect(GameState.parse(end)).toEqual(end);
  });

  test("the seed is never shown", () => {
    const secret = career({}, "0123456789abcdef0123456789abcdef");
    const shown = [];
    playCareer(content, secret, "weak", "bot", {
      weeks: 1,
      onTurn: ({ seen, outcome }) => shown.push(seen, outcome.events, outcome.finds),
    });
    expect(JSON.stringify(secret)).toContain(secret.seed);
    expect(JSON.stringify(shown)).not.toContain(secret.seed);
  });
});
