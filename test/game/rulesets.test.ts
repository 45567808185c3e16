import { describe, expect, test } from "vitest";
import { content } from "../../content/index.ts";
import { contentUnder } from "../../shared/game/content.ts";
import { releasedContent } from "../../shared/game/editions.ts";
import { upgrade } from "../../shared/game/migrations.ts";
import { WeekView } from "../../shared/game/week/schema.ts";
import * as sim from "../../shared/index.ts";
import { readFrozen } from "../ship/frozen-files.ts";
import { after, classicDaily, daily } from "../support/games.ts";

const corpus = readFrozen("test/fixtures/corpus/1.0.0");
const classic = releasedContent(corpus.contentHash);

function withLadder(ladder) {
  return { ...content, rigging: { ...content.rigging, ladder } };
}

function practice(itsContent) {
  const plan = sim.planWeek(itsContent, { seed: "rulesets", date: null, ruleset: "classic" });
  return sim.startWeek(itsContent, plan, { mode: "practice" });
}

describe("rules that this release does not know", () => {
  const { save, plan } = sim.makeSave(daily());
  const withTrait = structuredClone(plan);
  withTrait.jobs[2].posting.forecast.traits = ["sharknado"];

  test.each([
    ["a version", { ...plan, rules: 99 }, "rules version 99"],
    ["a trait", withTrait, '"sharknado"'],
  ])("are refused by %s, in a save and in play", (_, strange, named) => {
    const refusal = { code: "unknown-rules", message: expect.stringContaining(named) };
    expect(sim.openSave(save, strange).error).toEqual(refusal);
    const [move] = sim.moves(content, daily());
    expect(sim.apply(content, { ...daily(), plan: strange }, move).error).toEqual(refusal);
    expect(sim.openSave(save, plan).ok).toBe(true);
  });
});

describe("Classic", () => {
  test("is what 1.0.0 played, and the view names it", () => {
    expect(sim.hashPlay(contentUnder(content, "classic"))).toBe(sim.hashPlay(classic));
    expect(sim.view(content, classicDaily())).toMatchObject({ ruleset: { id: "classic" }, nightCount: 5 });
  });

  test("starts from a plan that 1.0.0 dealt, which is given the traits that it was played by", () => {
    const { plan } = readFrozen("test/fixtures/releases/1.0.0/daily");
    const dealtToday = sim.planWeek(classic, { seed: "fixtures", date: plan.date });
    expect(plan).not.toEqual(dealtToday);
    expect(sim.startWeek(content, plan, { mode: "daily" }).plan).toEqual(dealtToday);
  });

  test("brings a closing view from 1.0.0 up to today's shape", () => {
    const { replies } = readFrozen("test/fixtures/releases/1.0.0/server");
    const { view } = Object.values(replies).find((reply) => reply.downloadable);
    expect(WeekView.safeParse(view).success).toBe(false);
    expect(WeekView.parse(upgrade("closingView", view, 1))).toMatchObject(view);
  });
});

describe("a week is played by its plan", () => {
  const [breeze, buster, , wild] = content.rigging.ladder;

  test.each([3, 6])("which may have %i nights", (count) => {
    const ladder = [breeze, ...Array.from({ length: count - 1 }, () => ({ ...buster }))];
    const itsContent = sim.Content.parse(withLadder(ladder));
    const start = practice(itsContent);
    expect(sim.view(itsContent, start).night.sheet.nightCount).toBe(count);
    const end = sim.view(itsContent, sim.playWeek(itsContent, start, "median", "bot"));
    expect([end.nightCount, end.nights.length, end.broke]).toEqual([count, count, false]);
  });

  test.each([
    [["daylight"], "invoice"],
    [["daylight", "lull"], "lull"],
  ])("whose sunny night, with the traits %j, goes from its lock-in to the %s", (traits, phase) => {
    const start = practice(withLadder([{ ...breeze, traits }, wild]));
    // Played with the live content, whose own first night has no lull.
    expect(after(start, sim.moves(content, start)[0]).night.phase).toBe(phase);
  });
});
