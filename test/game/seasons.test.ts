import { describe, expect, test } from "vitest";
import { content } from "../../content/index.ts";
import { playUntil } from "../../shared/bots/play.ts";
import { byId, sumBy } from "../../shared/core/lists.ts";
import { unwrap } from "../../shared/core/result.ts";
import { releasedContent } from "../../shared/game/editions.ts";
import { apply, moves, view } from "../../shared/game/play.ts";
import { openSave } from "../../shared/game/save.ts";
import { GameState, View } from "../../shared/game/schema.ts";
import { readFrozen } from "../ship/frozen-files.ts";
import { after, career, hurry, leaveDepot, refusalCode, withProgress } from "../support/games.ts";

const rules = content.career.seasons;
const seen = (state) => view(content, state);
const joyce = byId(rules.regulars, "joyce");

const sundays = new Map();

/** Sunday morning of a week in which five nights were worked. Each kind of week is dealt once. */
function sundayOf(fields) {
  const key = JSON.stringify(fields);
  if (!sundays.has(key)) {
    const monday = leaveDepot(career(fields));
    const flush = { ...monday, week: { ...monday.week, wallet: 5000 } };
    sundays.set(
      key,
      hurry(flush, ({ week }) => week.day === 6),
    );
  }
  return sundays.get(key);
}

/** What banking does, had these nights been won with nothing broken. */
function banked(sunday, isWon = () => true, story = {}) {
  const nights = sunday.week.nights.map((night) => ({
    ...night,
    won: isWon(night),
    invoice: { ...night.invoice, collateral: 0 },
    story: { ...night.story, ...story },
  }));
  return unwrap(apply(content, { ...sunday, week: { ...sunday.week, nights } }, { type: "skip-daytime" }));
}

const typesIn = ({ events }) => events.map(({ type }) => type);

describe("the weeks", () => {
  test("the first is Classic, and the rest are dealt from the deck as the depot shows them", () => {
    expect(seen(career()).depot.ahead).toBeUndefined();
    expect(seen(leaveDepot(career())).week.ruleset.id).toBe("classic");
    const { ruleset, strip } = seen(sundayOf({ weekNumber: 2 })).week;
    expect(ruleset.id).toBe("standard");
    expect(strip).toMatchObject(seen(career({ weekNumber: 2 })).depot.ahead);
  });

  test("a higher licence blows harder and pays more, in the same yards", () => {
    const [low, high] = [1, 5].map((grade) => leaveDepot(career({ weekNumber: 2, topGrade: 5 }), { grade }));
    const [mild, wild] = [low, high].map(({ week }) => week.plan.jobs[3].posting);
    expect(wild.yard.anchors).toEqual(mild.yard.anchors);
    expect(wild.forecast.ratedGustMs / mild.forecast.ratedGustMs).toBeCloseTo(
      rules.licences[4].conditions.factors.gust,
      1,
    );
    expect(sumBy(wild.yard.extras, ({ pay }) => pay)).toBeGreaterThan(
      sumBy(mild.yard.extras, ({ pay }) => pay),
    );
  });

  test("the fourth licence cannot be earned in the first season, and opens with the second", () => {
    expect(banked(sundayOf({ weekNumber: 9, topGrade: 3 })).state.topGrade).toBe(3);
    const eleventh = banked(sundayOf({ weekNumber: 10, topGrade: 3 }), () => false);
    expect([eleventh.state.topGrade, seen(eleventh.state).season.number]).toEqual([4, 2]);
    expect(typesIn(eleventh)).toEqual(expect.arrayContaining(["grade-opened", "season-began"]));
  });
});

describe("goals", () => {
  const sunday = withProgress(sundayOf({ weekNumber: 2 }), {
    goals: [{ id: "squalls", from: 0, metInWeek: null }],
  });
  const need = byId(rules.goals, "squalls").needs[0];

  test("a season has one of each kind, and none that the last had", () => {
    const [first, second] = [1, 11].map((weekNumber) => seen(career({ weekNumber })).season.goals);
    expect(first.map(({ kind }) => kind)).toEqual(["rigging", "records", "freight"]);
    expect(second.filter(({ id }) => first.some((goal) => goal.id === id))).toEqual([]);
  });

  test.each([
    [need - 11, undefined],
    [need - 10, rules.seasons[0].goalPay],
  ])("with %i squalls before a week of ten more, it pays %s", (squalls, pay) => {
    const { state } = banked(withProgress(sunday, { tallies: { squalls } }), undefined, { squalls: 2 });
    expect(state.totals.money.goal).toBe(pay);
  });

  test("one that has been met is not paid again", () => {
    const met = withProgress(sunday, {
      tallies: { squalls: need },
      goals: [{ id: "squalls", from: 0, metInWeek: 1 }],
    });
    expect(typesIn(banked(met))).not.toContain("goal-met");
  });
});

describe("a named storm", () => {
  const tenth = sundayOf({ weekNumber: 10, topGrade: 3 });
  const [{ id }] = tenth.progress.storms;

  test("has the season's last Friday, and no other", () => {
    const tierOf = ({ posting }) => byId(content.rigging.deck.storms, posting.storm).tier;
    expect(tenth.week.plan.jobs.at(-1).posting.storm).toBe(id);
    expect(sundayOf({ weekNumber: 9, topGrade: 3 }).week.plan.jobs.map(tierOf)).not.toContain(
      rules.namedTier,
    );
  });

  test("beaten, it has the front page and earns one prize", () => {
    const { state } = banked(tenth);
    expect(seen(state).season.news).toContainEqual(expect.objectContaining({ kind: "storm-beaten", of: id }));
    const take = (prizeId) => ({ type: "choose-prize", prizeId });
    expect(moves(content, state)).toEqual(
      expect.arrayContaining(rules.prizes.map((prize) => take(prize.id))),
    );
    expect(refusalCode(after(state, take("roof-rack")), take("offsider"))).toBe("no-such-prize");
  });

  test("lost, it earns none and comes back in three weeks", () => {
    const { state } = banked(tenth, ({ night }) => night < 5);
    expect(seen(state).season).toMatchObject({
      prizes: [],
      storms: [{ id, week: 13, tries: 1 }, { week: 20 }],
    });
    expect(seen({ ...state, weekNumber: 13 }).depot.ahead.at(-1).storm).toBe(id);
  });

  test("the prizes give a fourth place, a fourth slot and a second move", () => {
    const van = ["windbreak", "valance", "guy-wire", "weak-link"];
    const plain = career({ weekNumber: 2, levels: Object.fromEntries(van.map((kit) => [kit, 1])) });
    expect(refusalCode(plain, { ...moves(content, plain)[0], van })).toBe("van-full");
    const prized = withProgress(plain, { perkIds: rules.prizes.map((prize) => prize.id) });
    const { week } = seen(
      hurry(leaveDepot(prized, { van }), (state) => state.week.day === 1 && state.week.night),
    );
    expect([week.stereo.slots, week.night.sheet.stakes.moves]).toEqual([4, 2]);
  });
});

describe("a regular", () => {
  const sunday = sundayOf({ weekNumber: 2 });
  const theirs = sunday.week.plan.jobs
    .map(({ posting }) => posting)
    .filter(({ client }) => client === joyce.name);

  test("each has a town and a site of their own", () => {
    const places = rules.regulars.flatMap(({ townId, siteId }) => [
      byId(content.sale.towns, townId),
      byId(content.rigging.deck.sites, siteId),
    ]);
    expect(new Set(places).size).toBe(16);
  });

  test("signs two of their town's job sheets, Friday's among them, and nobody does in a town with none", () => {
    expect(theirs.map(({ yard }) => yard.site)).toEqual([joyce.siteId, joyce.siteId]);
    expect([theirs[0].brief, theirs[1].night]).toEqual([joyce.chapters[0].brief, 5]);
    expect(leaveDepot(career({ weekNumber: 2, townId: "tollgate" })).week.plan.regularId).toBeUndefined();
  });

  test("has a chapter told only if both nights are won", () => {
    const chaptersAfter = (isWon) =>
      byId(seen(banked(sunday, isWon).state).season.regulars, "joyce").chapters;
    const onlyTheirs = ({ night }) => theirs.some((posting) => posting.night === night);
    expect([onlyTheirs, ({ night }) => night < 5].map(chaptersAfter)).toEqual([1, 0]);
  });

  test("gives their keepsake with the third, even to someone who has driven off for the weekend", () => {
    const twoTold = withProgress(sunday, { regulars: { joyce: { chapters: 2, memory: "won", thing: "" } } });
    const { state } = banked({ ...twoTold, townId: "tollgate" });
    expect(seen(state).season.stereo.tapes).toEqual([joyce.keepsake.gives.track]);
  });

  test("remembers what was broken, on the next job sheet", () => {
    // The first move hangs the cheapest rig, which breaks something on most coasts.
    const depot = ["a", "b", "c", "d"]
      .map((seed) => after(sundayOf({ weekNumber: 2, seed }), { type: "skip-daytime" }))
      .find(({ progress }) => progress.regulars.joyce.memory === "broke");
    const { thing } = depot.progress.regulars.joyce;
    expect(byId(content.rigging.deck.sites, joyce.siteId).breakables.map(({ name }) => name)).toContain(
      thing,
    );
    const briefs = leaveDepot(depot).week.plan.jobs.map(({ posting }) => posting.brief);
    expect(briefs).toContain(`You owe me a ${thing}. ${joyce.chapters[0].brief}`);
  });
});

describe("the apprentice", () => {
  test("comes with the third licence", () => {
    const hire = (topGrade) => career({ weekNumber: 2, topGrade });
    expect(refusalCode(hire(2), { ...moves(content, hire(2))[0], apprentice: true })).toBe("no-apprentice");
    expect([2, 3].map((grade) => seen(hire(grade)).season.apprentice?.hired)).toEqual([undefined, false]);
  });

  test("works Monday, and is paid a cut of it as the week is banked", () => {
    const tuesday = after(leaveDepot(career({ weekNumber: 2, topGrade: 3 }), { apprentice: true }), {
      type: "skip-daytime",
    });
    const [{ won, invoice }] = tuesday.week.nights;
    expect([tuesday.week.day, won]).toEqual([1, true]);
    const cut = Math.round(rules.apprentice.cut * (invoice.pay - invoice.spent));
    const flush = { ...tuesday, savings: 999 };
    expect(hurry(flush, ({ week }) => !week).totals.money.apprentice).toBe(-cut);
  });
});

describe("starting again", () => {
  const sunday = { ...sundayOf({ weekNumber: 2 }), savings: 700, levels: { windbreak: 1, valance: 1 } };
  const veteran = withProgress(sunday, { perkIds: ["roof-rack", "offsider"] });
  const again = (tradeId, heirloomId) => ({ type: "start-again", tradeId, heirloomId });

  test("week 30 ends in an epilogue of what was done", () => {
    const last = withProgress(sundayOf({ weekNumber: 30 }), {
      regulars: {
        len: { chapters: 3, memory: "won", thing: "" },
        norm: { chapters: 1, memory: "broke", thing: "keg" },
      },
    });
    const text = banked(last).state.card.epilogue.join(" ");
    expect(text).toMatch(
      /You beat (Storm|Cyclone) \w+,.*chair kept for you by Lucky Len\. Big Norm is still waiting on that keg/,
    );
  });

  test("in the middle of a week it closes the ledger, leaves a card and begins on a new coast", () => {
    const { state, ledger, events } = unwrap(apply(content, veteran, again("haulier")));
    expect(ledger).toMatchObject([{ kind: "retired", amount: -700, balance: 0 }]);
    expect(events.at(-1).retired).toMatchObject({ career: 1, week: 1, savings: 700 });
    expect(state).toMatchObject({
      weekNumber: 1,
      week: null,
      savings: 0,
      progress: { career: 2, perkIds: [] },
    });
    expect([state.levels, state.fleet.ships.map(({ modelId }) => modelId)]).toEqual([
      {},
      ["courier", "clipper"],
    ]);
    expect(state.seed).not.toBe(veteran.seed);
    expect(seen(state).depot.ahead).toHaveLength(5);
  });

  test("one heirloom is kept, and only one that is owned", () => {
    expect(after(veteran, again("haulier", "offsider")).progress.perkIds).toEqual(["offsider"]);
    expect(after(veteran, again("haulier", "valance"))).toMatchObject({
      levels: { valance: 1 },
      van: ["valance"],
    });
    expect(refusalCode(veteran, again("rigger", "guy-wire"))).toBe("unknown-heirloom");
    expect(refusalCode(veteran, again("astronaut"))).toBe("unknown-trade");
  });

  test("a career that banked no week leaves no card", () => {
    expect(unwrap(apply(content, career(), again("dealer"))).events).toEqual([
      { type: "started-again", retired: null },
    ]);
  });
});

test("a 1.0.0 career, with a drone aboard and a ship in flight, finishes its week as dealt and joins its season", () => {
  const { save, plan } = readFrozen("test/fixtures/releases/1.0.0/career");
  const then = releasedContent(readFrozen("test/fixtures/corpus/1.0.0").contentHash);
  const start = { ...unwrap(openSave(save, plan)), weekNumber: 14 };
  expect([start.week.loadout.drones.length, start.fleet.ships[0].flight.to]).toEqual([1, "moon"]);
  expect(apply(then, start, { type: "start-again", tradeId: "rigger" }).error.code).toBe("no-seasons");
  let now = start;
  const follow = ({ outcome }) => {
    now = outcome.state;
  };
  const depot = playUntil(
    then,
    start,
    () => moves(then, now)[0],
    ({ week }) => !week,
    follow,
  );
  const [before, joined] = [view(then, depot), View.parse(seen(depot))];
  expect(before.season).toBeUndefined();
  expect(joined.season).toMatchObject({
    number: 2,
    storms: [{ week: 20 }],
    goals: [{ have: 0 }, { have: 0 }, { have: 0 }],
  });
  for (const part of ["savings", "levels", "van", "totals", "lastWeek", "overnight"]) {
    expect(joined[part]).toEqual(before[part]);
  }
  const monday = GameState.parse(leaveDepot(depot));
  expect([monday.fleet, monday.topGrade, monday.week.loadout.drones[0].id]).toEqual([
    depot.fleet,
    4,
    "decoy",
  ]);
});

test("the morning says what ships under orders spent as they left", () => {
  const tonight = after(leaveDepot(career({ savings: 500 })), { type: "skip-daytime" });
  const entries = [];
  const tuesday = hurry(
    tonight,
    ({ week }) => week.day === 1,
    ({ outcome }) => entries.push(...outcome.ledger),
  );
  const fuel = sumBy(entries, ({ kind, amount }) => (kind === "fuel" ? -amount : 0));
  expect(fuel).toBeGreaterThan(0);
  expect(seen(tuesday).overnight.spent).toBe(fuel);
});
