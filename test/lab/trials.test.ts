import { describe, expect, test } from "vitest";
import { checkReplay, measureAblation } from "../../cli/lab/ablate.ts";
import { sweepCheckpoint } from "../../cli/lab/sweep/checkpoint.ts";
import { trialWeeks } from "../../cli/lab/trials/paired.ts";
import { loadoutOf, rebuildSave, referenceCareer, withOneMore } from "../../cli/lab/trials/saves.ts";
import { content } from "../../content/index.ts";
import { playWeek } from "../../shared/bots/play.ts";
import { playWeekUnwatched } from "../../shared/bots/week.ts";
import { byId } from "../../shared/core/lists.ts";
import { startWeek } from "../../shared/game/week/days.ts";
import { nextPrice } from "../../shared/workshop/price.ts";
import { lab } from "./support.ts";

const item = (id) => byId(content.workshop.items, id);
const NEW_SAVE = { week: 1, grade: 1, levels: {}, van: [], voucher: 0, perkIds: [] };
const SEEDS = { seed0: 0, seeds: 6 };
const ablate = (changes) =>
  measureAblation(lab, {
    ...SEEDS,
    career: 0,
    week: 1,
    profile: "median",
    drop: [],
    add: [],
    magnitude: [],
    ...changes,
  });

test("a week played without the views that no bot reads ends just as one played with them", async () => {
  const [{ plan }] = await trialWeeks(lab, NEW_SAVE, SEEDS);
  const monday = startWeek(content, plan, { mode: "career" });
  const ended = playWeekUnwatched(content, monday, "median", "bot");
  expect(ended.market.bag.length).toBeGreaterThan(0);
  expect(ended).toEqual(playWeek(content, monday, "median", "bot"));
});

describe("ablation", () => {
  test("finds a planted effect of known size in the real game", async () => {
    // Five fees come to about $310, so a fifth more is $62 in a clean week and less for each night lost.
    const { takings } = await ablate({
      add: ["reputation"],
      magnitude: [{ itemId: "reputation", figure: null, value: 0.2 }],
    });
    expect(takings.verdict).toBe("positive");
    expect(takings.median).toBeGreaterThan(35);
    expect(takings.median).toBeLessThan(75);
  });

  test("calls an inert item unmeasurable", async () => {
    const { takings, nightsWon } = await ablate({ add: ["drone-slots"] });
    expect(takings).toEqual({ median: 0, mean: 0, low: 0, high: 0, verdict: "no measurable effect" });
    expect(nightsWon.verdict).toBe("no measurable effect");
  });

  test("replays the recorded week from the purchases, and stops if one has gone missing", async () => {
    const record = await referenceCareer(lab, { career: 0, weeks: 3 });
    const save = rebuildSave(record, 3);
    expect(save.levels.reputation).toBeGreaterThan(0);
    await checkReplay(lab, record, save);
    await expect(checkReplay(lab, record, { ...save, levels: {}, van: [] })).rejects.toMatchObject({
      code: "no-replay",
    });
  });

  test.each([
    [{}, "no-change"],
    [{ add: ["jetpack"] }, "unknown-item"],
    [{ drop: ["float"] }, "not-in-use"],
    [{ add: ["valance", "valance"] }, "top-level"],
    [{ magnitude: [{ itemId: "float", figure: null, value: 5 }] }, "not-in-use"],
    [{ add: ["decoy"], magnitude: [{ itemId: "decoy", figure: null, value: 1 }] }, "unknown-figure"],
    [
      { add: ["weak-link"], magnitude: [{ itemId: "weak-link", figure: "price", value: -1 }] },
      "bad-magnitude",
    ],
  ])("refuses %j as %s", async (changes, code) => {
    await expect(ablate(changes)).rejects.toMatchObject({ code });
  });
});

describe("a sweep's checkpoint", async () => {
  const save = { ...NEW_SAVE, levels: { valance: 1 } };
  const items = ["valance", "decoy-power", "drone-slots", "decoy", "bag", "reputation"].map(item);
  const weeks = await trialWeeks(lab, save, SEEDS);
  const { rows, skipped } = await sweepCheckpoint(lab, save, weeks, items);
  const row = (id) => rows.find(({ itemId }) => itemId === id);

  test("skips and lists what is maxed or dead", () => {
    expect(skipped.map(({ itemId, reason }) => [itemId, reason])).toEqual([
      ["valance", "maxed"],
      ["decoy-power", "dead"],
      ["drone-slots", "dead"],
    ]);
  });

  test("finds in a maxed item, by taking it away, what buying it gained", async () => {
    const { owned } = await sweepCheckpoint(lab, { ...save, van: ["valance"] }, weeks, [item("valance")]);
    const { rows: bought } = await sweepCheckpoint(lab, NEW_SAVE, weeks, [item("valance")]);
    expect(owned).toEqual([{ ...bought[0], bestOnNights: null }]);
    expect(owned[0].takings.mean).not.toBe(0);
  });

  test("ranks by median change over price", () => {
    const { takings, price, valuePerDollar } = row("reputation");
    expect(valuePerDollar).toBeCloseTo(takings.median / price, 3);
  });

  test("finds nothing in Kit that a full van would leave behind, and puts it last", async () => {
    const van = content.career.bot.vanOrder.slice(0, 3);
    const packed = { ...NEW_SAVE, van, levels: Object.fromEntries(van.map((id) => [id, 1])) };
    const tried = await sweepCheckpoint(lab, packed, weeks, ["turnbuckles", "reputation"].map(item));
    expect(tried.rows.at(-1)).toMatchObject({
      itemId: "turnbuckles",
      takings: { mean: 0 },
      valuePerDollar: null,
    });
  });

  test("measures the bag in worth as well", () => {
    expect(row("bag").worth.mean).toBeGreaterThan(0);
    expect(row("reputation").worth).toBeNull();
  });

  test("charges a first drone for its slot", () => {
    expect(row("decoy").price).toBe(nextPrice(content, {}, "drone-slots"));
  });
});

test("Kit is tried on top of a full van", () => {
  const van = ["windbreak", "guy-wire", "frost-fleece"];
  const save = { ...NEW_SAVE, van, levels: Object.fromEntries(van.map((id) => [id, 1])) };
  const { props, cloths } = loadoutOf(content, withOneMore(save, item("valance")));
  expect([props.length, cloths.length]).toEqual([3, 1]);
});
