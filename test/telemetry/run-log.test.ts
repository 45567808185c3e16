import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { content } from "../../content/index.ts";
import { playWeek } from "../../shared/bots/play.ts";
import { makeInstant, parseInstant } from "../../shared/core/instant.ts";
import { sum } from "../../shared/core/lists.ts";
import { scoreOf } from "../../shared/game/play.ts";
import { makeRunLog } from "../../shared/telemetry/run-log.ts";
import { DocketLog, NightLog, RunLog } from "../../shared/telemetry/schema/run-log.ts";
import { SUMMARY_ROWS } from "../../shared/telemetry/schema/summaries.ts";
import { milestonesReached } from "../../shared/workshop/milestones.ts";
import { classicDaily, daily } from "../support/games.ts";

const FACTS = {
  runId: "run",
  revision: 7,
  pseudonym: "someone",
  bot: false,
  date: "2026-12-25",
  seed: null,
  contentHash: "c0ffee",
  startedAt: Date.parse("2026-12-25T09:00:00Z"),
  updatedAt: Date.parse("2026-12-25T09:10:30Z"),
};

describe("a run log", () => {
  it.each(["weak", "strong"])("accounts for every dollar at every step of a %s bot's week", (profile) => {
    const onTurn = ({ before, seen }) => {
      const log = RunLog.parse(makeRunLog(content, FACTS, before));
      expect(log).toMatchObject({ finished: false, score: null, wallet: seen.wallet });
      expect(sum(Object.values(log.money))).toBe(seen.wallet);
      expect(log.money.written_off === 0 || seen.wallet === 0).toBe(true);
    };
    const week = playWeek(content, daily(), profile, "log", { onTurn });
    const log = makeRunLog(content, FACTS, week);
    expect(log).toMatchObject({ finished: true, score: scoreOf(content, week), duration_s: 630 });
    expect(log.wallet + log.docket.worth).toBe(log.score);
    expect(log.docket.tickets_left).not.toBeNull();
    expect(log.nights.map(({ cause }) => cause)).toEqual(week.nights.map(({ cause }) => cause));
  });

  it("tells a Standard week's nights and glovebox, of which a Classic log has nothing", () => {
    const [standard, classic] = [daily(), classicDaily()].map((monday) =>
      playWeek(content, monday, "median", "log"),
    );
    const log = makeRunLog(content, FACTS, standard);
    expect(log).toMatchObject({
      ruleset: "standard",
      glovebox: { offered: standard.plan.stereo.glovebox, taken: standard.stereo.tape },
      nights: standard.nights.map(({ story: { site, storm, turn, tracks, extras, stays, squalls } }) => {
        return { site, storm, turn, tracks, extras, squalls_stayed: stays.length, squalls_lasted: squalls };
      }),
    });
    expect(makeRunLog(content, FACTS, daily()).glovebox).toEqual({ offered: [], taken: null });
    const { ruleset, glovebox, nights, money } = makeRunLog(content, FACTS, classic);
    expect([ruleset, glovebox, nights[0].site, money.extras]).toEqual([
      "classic",
      undefined,
      undefined,
      undefined,
    ]);
  });

  it("holds a typed seed, but never a date's", () => {
    const practice = { ...daily(), mode: "practice" };
    const seedLogged = (week, date) => makeRunLog(content, { ...FACTS, date, seed: "secret" }, week).seed;
    expect(seedLogged(practice, null)).toBe("secret");
    expect(seedLogged(practice, "2026-12-25")).toBeNull();
    expect(seedLogged(daily(), "2026-12-25")).toBeNull();
  });

  it("has every field and summary explained in the docs", () => {
    const docs = readFileSync(new URL("../../docs/telemetry.md", import.meta.url), "utf8");
    const shapes = [RunLog, NightLog, DocketLog, ...Object.values(SUMMARY_ROWS)];
    const names = [...shapes.flatMap((shape) => shape.keyof().options), ...Object.keys(SUMMARY_ROWS)];
    expect(names.filter((name) => !docs.includes(`\`${name}\``))).toEqual([]);
  });
});

it("reaches a milestone only with the last level that it needs", () => {
  const { items, prices } = content.workshop;
  const allOf = (...tabs) =>
    Object.fromEntries(
      items.filter(({ tab }) => tabs.includes(tab)).map(({ id }) => [id, prices[id].levels]),
    );
  const core = allOf("rigger", "kit");
  expect(milestonesReached(content, {})).toEqual([]);
  expect(milestonesReached(content, { float: 1 })).toEqual(["first"]);
  expect(milestonesReached(content, core)).toContain("core");
  expect(milestonesReached(content, { ...core, float: core.float - 1 })).not.toContain("core");
  expect(milestonesReached(content, allOf("rigger", "kit", "drones", "general"))).toHaveLength(
    content.milestones.length,
  );
});

it.each([0, 999, 951_782_399_007, 1_798_189_200_050])(
  "writes and reads the instant %i as Date does",
  (ms) => {
    expect(makeInstant(ms)).toBe(new Date(ms).toISOString());
    expect(parseInstant(makeInstant(ms))).toBe(ms);
  },
);
