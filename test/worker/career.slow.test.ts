import { runInDurableObject } from "cloudflare:test";
import { describe, expect, test } from "vitest";
import { content } from "../../content/index.ts";
import { CollectionPage } from "../../shared/api/belongings.ts";
import { range, sumBy } from "../../shared/core/lists.ts";
import { startCareer } from "../../shared/game/career/depot.ts";
import { SAVE_FORMAT } from "../../shared/game/migrations.ts";
import { makeSave } from "../../shared/game/save.ts";
import { saveFinds } from "../../worker/player/belongings.ts";
import {
  AFTER_THE_CLOSE,
  botChoice,
  DAILY,
  outcome,
  setClock,
  TestPlayer,
  TODAY,
  useServer,
} from "./support.ts";

useServer();

const CAREER = { mode: "career" };
const untilWeek = (weekNumber) => ({ until: ({ view }) => view.weekNumber === weekNumber });

/** The server draws a career's seed. This swaps in a fixed one, so that every run of a test is the same. */
async function careerPlayer(fields = {}) {
  const player = await TestPlayer.create();
  await player.start(CAREER);
  const save = JSON.stringify(makeSave({ ...startCareer(content, "career"), ...fields }).save);
  await player.sql("UPDATE runs SET save = ?", save);
  await player.sql("UPDATE frozen SET snapshot = ?", save);
  await player.dropMemory();
  player.heard = [];
  return { player, run: await player.start(CAREER) };
}

function find(id, { record = {}, ...fields } = {}) {
  const pressing = {
    artist: "Artist",
    title: "Title",
    genre: "Surf",
    label: "Label",
    year: 1980,
    design: "x",
    art: 1,
  };
  return {
    ...{
      id,
      guide: { low: 8, high: 24 },
      worth: 16,
      day: 1,
      town: "Town",
      shop: "Shop",
      paid: 12,
      ticket: null,
    },
    ...{ gem: false, origin: "career", foundOn: "2033-01-04", status: "kept", soldFor: null },
    record: { ...pressing, ...record },
    ...fields,
  };
}

function shelve(player, finds) {
  return runInDurableObject(player.stub, ({ account }) => saveFinds(account, finds));
}

async function allPages(player, path, field) {
  const items = [];
  for (let cursor = ""; cursor !== null; ) {
    const page = await player.get(`${path}&cursor=${cursor}`);
    items.push(...page[field]);
    cursor = page.cursor;
  }
  return items;
}

describe("a career", () => {
  test("is never finished, keeps every result and the last twelve replays, and accounts for its savings", async () => {
    const { player, run } = await careerPlayer();
    const end = await player.play(run, untilWeek(14));
    expect(end).toMatchObject({
      runId: run.runId,
      finished: false,
      score: null,
      revision: player.heard.length - 1,
    });

    const results = await allPages(player, "/me/results?limit=5", "results");
    expect(results.map(({ week }) => week)).toEqual(range(13).map((index) => 13 - index));
    expect(results.map(({ replayId }) => replayId !== null)).toEqual([...Array(12).fill(true), false]);
    const ledger = await allPages(player, "/me/ledger?limit=4", "entries");
    expect(ledger.length).toBeGreaterThan(4);
    expect([sumBy(ledger, ({ amount }) => amount), ledger[0].balance]).toEqual([
      end.view.savings,
      end.view.savings,
    ]);
  });

  test("each week replays from its own snapshot, with the records that it sold, and cannot be downloaded", async () => {
    const { player, run } = await careerPlayer();
    await shelve(player, [find("one")]);
    const depot = await player.play(run, untilWeek(2));
    player.heard = [JSON.stringify(depot)];
    await player.play(await player.act(depot, { type: "sell-record", findId: "one" }), untilWeek(3));
    const seen = player.heard.map((text) => JSON.parse(text).view);

    const path = `/replays/${(await player.get(`/runs/${run.runId}/result`)).replayId}`;
    expect((await player.get(`${path}/steps?limit=100`)).steps.map(({ view }) => view)).toEqual(seen);
    expect(outcome(await player.send("GET", `${path}/file`))).toBe("403 no-download");
  });

  test("a week is reviewed by its number, with the gear and the town that each part of it had", async () => {
    const { player, run } = await careerPlayer({ levels: { valance: 1 }, van: ["valance"] });
    await player.play(run, { ...untilWeek(3), choose: botChoice("median") });
    const results = (await player.get("/me/results")).results.toReversed();
    const reviews = [
      await player.get(`/runs/${run.runId}/review?week=1`),
      await player.get(`/runs/${run.runId}/review`),
    ];
    expect(results.map(({ ruleset }) => ruleset)).toEqual(["classic", "standard"]);
    expect(reviews.map(({ score, par, nights }) => [score, par, nights.length])).toEqual(
      results.map(({ score, nightsWon }) => [score, null, nightsWon.length]),
    );
    expect(reviews[1].nights.filter(({ givenUp }) => givenUp < 0)).toEqual([]);
    expect(reviews[1].sale.bag.finds.length).toBeGreaterThan(0);
  });

  test("the shelf offers each track once, on its most worn record, and a week wears the one that was loaded", async () => {
    const { player, run } = await careerPlayer({ weekNumber: 2 });
    await shelve(player, [
      find("fresh"),
      find("used", { plays: 2 }),
      find("worn", { plays: 3 }),
      find("gem", { gem: true }),
    ]);
    const offered = async () =>
      (await player.get("/me/playable")).records.map(({ find: { id }, weeksLeft, copies }) => [
        id,
        weeksLeft,
        copies,
      ]);
    expect(await offered()).toEqual([
      ["used", 1, 2],
      ["gem", 3, 1],
    ]);
    const loaded = await player.act(run, { type: "load-record", findId: "used" });
    await player.act(loaded, loaded.moves[0]);
    expect(await offered()).toEqual([
      ["fresh", 3, 1],
      ["gem", 3, 1],
    ]);
  });

  test("started again in mid-week, it keeps its records, its card and its ledger, and the new weeks replay", async () => {
    const { player, run } = await careerPlayer();
    await shelve(player, [find("kept")]);
    const midWeek = await player.play(run, {
      until: ({ view }) => view.weekNumber === 2 && view.week?.day === 1,
    });
    const fresh = await player.act(midWeek, { type: "start-again", tradeId: "dealer" });
    await player.dropMemory();
    const { view } = await player.play(fresh, untilWeek(2));

    expect((await player.get("/me/careers")).careers).toMatchObject([
      { career: 1, week: 1, savings: midWeek.view.savings },
    ]);
    const sumOf = async (career) =>
      sumBy(await allPages(player, `/me/ledger?career=${career}`, "entries"), ({ amount }) => amount);
    expect([await sumOf(1), await sumOf(2)]).toEqual([0, view.savings]);
    expect((await player.get("/me/playable")).records).toMatchObject([
      { find: { id: "kept" }, weeksLeft: 5 },
    ]);
    for (const { replayId } of (await player.get("/me/results")).results) {
      expect((await player.get(`/replays/${replayId}/steps`)).total).toBeGreaterThan(10);
    }
  });

  test("a daily in the middle of its week disturbs neither", async () => {
    const [plain, busy] = [await careerPlayer(), await careerPlayer()];
    const midWeek = await busy.player.play(busy.run, { until: ({ view }) => view.week?.day === 2 });
    const daily = await busy.player.finish();
    await busy.player.dropMemory();
    const ends = [
      await plain.player.play(plain.run, untilWeek(2)),
      await busy.player.play(midWeek, untilWeek(2)),
    ];
    expect(ends[1].view).toEqual(ends[0].view);
    expect(daily.view).toEqual((await plain.player.finish()).view);
  });

  test("a record is sold once, and a keepsake never", async () => {
    const { player, run } = await careerPlayer();
    await shelve(player, [find("one"), find("keepsake", { origin: "daily" })]);
    const sell = (at, findId) => player.attempt(at, { type: "sell-record", findId });
    const { body: sold } = await sell(run, "one");
    expect(sold.view.savings).toBe(run.view.savings + 4);
    expect((await sell(run, "one")).body).toEqual(sold);
    for (const id of ["one", "keepsake", "nobody's"]) expect((await sell(sold, id)).status).toBe(422);
    expect((await player.get("/me/collection?status=sold")).finds).toMatchObject([{ id: "one", soldFor: 4 }]);
    expect((await player.get("/me/ledger")).entries).toHaveLength(1);
  });
});

describe("the collection", () => {
  test("gains a ranked daily's records once, and none from practice or after the close", async () => {
    const [player, late] = [await TestPlayer.create(), await TestPlayer.create()];
    const unfinished = await late.start();
    const daily = await player.finish(DAILY, botChoice("weak"));
    await player.start();
    await player.finish({ mode: "practice", date: TODAY }, botChoice("median"));
    const { finds, totals } = CollectionPage.parse(await player.get("/me/collection"));
    expect(finds.length).toBeGreaterThan(0);
    expect(totals.records).toBe(daily.view.bag.finds.length);
    expect(finds[0]).toMatchObject({ origin: "daily", foundOn: TODAY });

    setClock(AFTER_THE_CLOSE);
    expect((await late.play(unfinished, { choose: botChoice("weak") })).score).toBe(daily.score);
    expect((await late.get("/me/collection")).total).toBe(0);
  });

  test("a daily's record that a career plays keeps its place, and is still there once", async () => {
    const { player, run } = await careerPlayer({ weekNumber: 2 });
    const choose = botChoice("weak");
    await player.play(await player.start(), { choose, until: ({ view }) => view.bag.finds.length === 2 });
    const { finds } = await player.get("/me/collection");
    const [{ find: played }] = (await player.get("/me/playable")).records;
    const loaded = await player.act(run, { type: "load-record", findId: played.id });
    await player.act(loaded, loaded.moves[0]);
    expect((await player.get("/me/collection")).finds).toEqual(
      finds.map((each) => (each.id === played.id ? { ...each, plays: 1 } : each)),
    );
    expect((await player.get("/me")).finds).toBe(finds.length);
  });

  async function collector() {
    const player = await TestPlayer.create();
    await shelve(player, [
      find("a", { worth: 5, record: { artist: "Zoë's Band", year: 1971 } }),
      find("b", { worth: 90, gem: true, record: { artist: "abacus", genre: "Dub", title: "100% Cotton" } }),
      find("c", {
        ticket: { was: 20, percentOff: 35 },
        origin: "daily",
        record: { artist: "Møller", year: 1999 },
      }),
      find("d", { status: "sold", soldFor: 4, town: "Kiama" }),
    ]);
    return player;
  }

  test.each([
    ["sort=artist", "bdca"],
    ["sort=worth", "bdca"],
    ["sort=year", "abdc"],
    ["sort=oldest", "abcd"],
    ["q=band+ZOE’S", "a"],
    ["q=kiama", "d"],
    ['q="kiama"', "d"],
    ["q=“band+Zoe’s”", "a"],
    ["q=‘kiama’", "d"],
    ["q=kiama.", "d"],
    ["q=«+Kiama+».", "d"],
    ["q=“Zoe’s+band.”", "a"],
    ["q=%25", "b"],
    ["q='+OR+1=1", ""],
    ["only=gems", "b"],
    ["only=tickets", "c"],
    ["origin=career&status=kept&genre=Surf", "a"],
  ])("%s, a find a page, gives %j", async (query, ids) => {
    const finds = await allPages(await collector(), `/me/collection?${query}&limit=1`, "finds");
    expect(finds.map(({ id }) => id).join("")).toBe(ids);
  });

  test("totals leave out what was sold, and a made-up cursor is refused by name", async () => {
    const player = await collector();
    expect(await player.get("/me/collection?only=gems")).toMatchObject({
      total: 1,
      totals: { records: 3, worth: 111, gems: 1, saved: 8 },
      genres: ["Dub", "Surf"],
    });
    const { status, body } = await player.send("GET", "/me/collection?cursor=nonsense");
    expect([status, body.error.message]).toEqual([400, expect.stringMatching(/^cursor: /)]);
  });
});

describe("after a deploy that changes content", () => {
  /** Makes the career's week one that was begun when Reputation was worth twice a fee, and a lost night paid in full. */
  async function withOlderContent(player) {
    const older = structuredClone(content);
    older.rigging.rules.pay.lostShare = 1;
    older.workshop.items.find(({ id }) => id === "reputation").effect.adds = 2;
    await player.sql(
      "INSERT INTO shelf VALUES ('older', ?)",
      JSON.stringify({ content: older, format: SAVE_FORMAT }),
    );
    await player.sql("UPDATE frozen SET content_hash = 'older'");
    await player.dropMemory();
  }
  const atNight = { until: ({ view }) => view.week?.night };
  const atSaturday = { until: ({ view }) => view.week?.day === 5 };
  const fee = ({ view }) => view.week.night.sheet.terms.fee;
  const lostFees = ({ view }) => view.week.nights.filter(({ won }) => !won).map(({ invoice }) => invoice.fee);

  test("the week under way keeps its own, workshop and all, as does its replay, and the next has the new", async () => {
    const twin = await careerPlayer({ levels: { reputation: 1 } });
    const usualMonday = await twin.player.play(twin.run, atNight);
    const usualSaturday = await twin.player.play(usualMonday, atSaturday);

    const { player, run } = await careerPlayer({ levels: { reputation: 1 } });
    const started = await player.act(run);
    await withOlderContent(player);
    player.heard = [];
    const monday = await player.play(started, atNight);
    expect(fee(monday)).toBeGreaterThan(2 * fee(usualMonday));
    const saturday = await player.play(monday, atSaturday);
    expect(lostFees(saturday)[0]).toBeGreaterThan(5 * lostFees(usualSaturday)[0]);
    const drive = saturday.moves.find(({ type }) => type === "travel");
    const depot = await player.play(await player.act(saturday, drive), untilWeek(2));
    const seen = player.heard.map((text) => JSON.parse(text).view);
    expect(fee(await player.play(depot, atNight))).toBeLessThan(2 * fee(usualMonday));

    await player.dropMemory();
    const [{ replayId }] = (await player.get("/me/results")).results;
    const { steps } = await player.get(`/replays/${replayId}/steps?from=2&limit=100`);
    // The last view is of the next week's depot, which its player saw with the new content.
    expect(steps.slice(0, -1).map(({ view }) => view)).toEqual(seen.slice(0, -1));
    expect(steps.at(-1).view.savings).toBe(depot.view.savings);
  });

  test("the older content stays on the shelf for as long as a replay needs it", async () => {
    const { player, run } = await careerPlayer();
    const started = await player.act(run);
    await withOlderContent(player);
    const olderCopies = async () => (await player.sql("SELECT 1 FROM shelf WHERE hash = 'older'")).length;
    const later = await player.play(started, untilWeek(13));
    expect(await olderCopies()).toBe(1);
    await player.play(later, untilWeek(14));
    expect(await olderCopies()).toBe(0);
  });
});
