import { describe, expect, it } from "vitest";
import { makeIsoDate, parseIsoDate } from "../../../shared/core/calendar.ts";
import { SUMMARY_ROWS } from "../../../shared/telemetry/schema/summaries.ts";
import { setClock } from "../support.ts";
import {
  afterNights,
  deliver,
  finished,
  night,
  overview,
  page,
  started,
  summary,
  useTelemetry,
} from "./logs.ts";

useTelemetry();

const columns = (rows, ...names) => rows.map((row) => names.map((name) => row[name]));

describe("return rates", () => {
  // Four newcomers on 1 November. Ann and Bob are back the next day, Ann and Cat on the 8th, and only Ann on
  // 1 December; Dee's two visits each miss by a day. Eve and Fay are new on the 2nd, and Eve is back on the 3rd.
  const VISITS = {
    ann: ["11-01", "11-02", "11-08", "12-01"],
    bob: ["11-01", "11-02"],
    cat: ["11-01", "11-08"],
    dee: ["11-01", "11-07", "12-02"],
    eve: ["11-02", "11-03"],
    fay: ["11-02"],
  };
  const history = Object.entries(VISITS).flatMap(([player, days]) =>
    days.map((day) => started(player, `2026-${day}`)),
  );
  const rates = async (search) =>
    columns(await summary("returns", search), "day", "after_days", "returned", "n", "share");

  it.each([
    ["in order", history],
    ["newest first", history.toReversed()],
    ["twice over", [...history, ...history]],
  ])("are right when the logs come %s", async (_, logs) => {
    await deliver(...logs);
    expect(await rates()).toEqual([
      ["2026-11-01", 1, 2, 4, 0.5],
      ["2026-11-01", 7, 2, 4, 0.5],
      ["2026-11-01", 30, 1, 4, 0.25],
      ["2026-11-02", 1, 1, 2, 0.5],
      ["2026-11-02", 7, 0, 2, 0],
      ["2026-11-02", 30, 0, 2, 0],
    ]);
  });

  it("leave out a day that has not come, and mark one that is still going", async () => {
    await deliver(started("ann", "2026-11-01"));
    setClock("2026-11-08T12:00:00Z");
    expect(columns(await summary("returns"), "after_days", "complete")).toEqual([
      [1, true],
      [7, false],
    ]);
  });

  it("filter newcomers by their first day, and count a return to any mode", async () => {
    await deliver(started("ann", "2026-12-23"), started("ann", "2026-12-24", { mode: "career" }));
    expect(await rates("mode=daily&to=2026-12-23")).toEqual([["2026-12-23", 1, 1, 1, 1]]);
    expect(await rates("mode=career")).toEqual([]);
  });

  it("keep every day of a regular whose older visits are forgotten", async () => {
    const days = [0, 1, 40, 41, 120, 121].map((after) => makeIsoDate(parseIsoDate("2026-01-01") + after));
    await deliver(...days.map((day) => started("ann", day)));
    const active = (await summary("players")).filter(({ players }) => players > 0);
    expect(columns(active, "day", "players", "new_players")).toEqual(
      days.map((day, index) => [day, 1, index ? 0 : 1]),
    );
  });
});

it.each([
  ["", 3, 5],
  ["mode=daily", 3, 3],
  ["mode=practice", 1, 2],
  ["rules_version=1", 3, 4],
  ["mode=daily&rules_version=12", 0, 0],
  ["mode=practice&rules_version=12", 1, 1],
  ["bot=false", 2, 4],
])("a player counts once a day, filtered by %j", async (search, players, weeks) => {
  await deliver(
    started("ann"),
    started("ann", undefined, { mode: "practice" }),
    started("ann", undefined, { mode: "practice", rules_version: 12, run_id: "again" }),
    started("bob"),
    started("bot", undefined, { bot: true }),
  );
  expect(columns(await summary("players", search), "players", "n")).toEqual(weeks ? [[players, weeks]] : []);
});

it("sums up three weeks and a night tried alone", async () => {
  const lost = night(2, { won: false, cause: "overload", tension: "tight" });
  const { docket, money } = started("ann");
  const takings = {
    docket: { ...docket, tickets_bought: 2, tickets_left: 5, saved: 19 },
    money: { ...money, fees: 90, rigging: -100 },
    duration_s: 540,
  };
  await deliver(
    finished(afterNights(started("ann"), [night(1), night(2)]), 310, takings),
    finished(afterNights(started("bob"), [night(1), lost]), 255, { result: "broke", duration_s: 660 }),
    afterNights(started("cat"), [night(1)]),
    finished(afterNights(started("dee", undefined, { only_night: 2 }), [lost]), 15),
  );
  expect(await overview()).toMatchObject({
    n: 4,
    finished: 3,
    broke: 1,
    scored: 2,
    mean_score: 282.5,
    median_minutes: 9,
  });
  expect(columns(await summary("funnel"), "weeks", "won").join(" ")).toBe("3, 3,3 2,1 0,0 0,0 0,0 2,");
  expect(await summary("causes")).toEqual([{ night: 2, cause: "overload", lost: 2, share: 0.6667, n: 3 }]);
  expect(columns(await summary("scores"), "score_from", "weeks").join(" ")).toBe("250,1 275,0 300,1");
  expect(await summary("fittings")).toContainEqual({
    night: 1,
    fitting: "shackle",
    corners: 9,
    share: 0.75,
    n: 12,
  });
  expect(await summary("tensions")).toContainEqual({
    night: 2,
    tension: "tight",
    rigs: 2,
    share: 0.6667,
    n: 3,
  });
  expect(await summary("tickets")).toEqual([{ day: "2026-12-25", bought: 2, left: 5, saved: 19, n: 1 }]);
  expect(columns(await summary("money"), "kind", "per_week").join(" ")).toBe("float,80 fees,45 rigging,-50");
});

it("sums up Standard nights by site, storm, squall and track, and leaves Classic ones out", async () => {
  const story = { site: "jetty", storm: "eye", tracks: [], extras: [], extras_offered: 2, ladder: true };
  const deckNight = (number, stayed, lasted, changes) =>
    night(number, { ...story, squalls_stayed: stayed, squalls_lasted: lasted, ...changes });
  const standard = (player, taken) =>
    started(player, undefined, { rules_version: 2, glovebox: { offered: ["surf", "punk"], taken } });
  const ann = [
    deckNight(1, 0, 0, { extras: ["esky"] }),
    deckNight(2, 2, 1, { site: "school", tracks: ["surf", "folk"] }),
  ];
  await deliver(
    afterNights(standard("ann", null), ann.slice(0, 1)),
    afterNights(standard("ann", "surf"), ann),
    afterNights(standard("bob", null), [deckNight(1, 0, 0, { won: false }), deckNight(2, 1, 1)]),
    afterNights(started("cat"), [night(1)]),
  );
  expect(await summary("sites")).toEqual([
    { site: "jetty", won: 2, share: 0.6667, extras: 1, extras_offered: 6, n: 3 },
    { site: "school", won: 1, share: 1, extras: 0, extras_offered: 2, n: 1 },
  ]);
  expect(await summary("storms")).toMatchObject([{ storm: "eye", won: 3, n: 4 }]);
  expect(await summary("squalls")).toEqual([
    { squall: 1, stayed: 2, lasted: 2, share: 0.6667, n: 3 },
    { squall: 2, stayed: 1, lasted: 0, share: 0.3333, n: 3 },
  ]);
  expect(await summary("tracks")).toEqual([
    { track: "surf", taken: 1, share: 0.5, nights: 1, n: 2 },
    { track: "punk", taken: 0, share: 0, nights: 0, n: 2 },
    { track: "folk", taken: 0, share: null, nights: 1, n: 0 },
  ]);
  expect(columns(await summary("segments"), "ruleset", "n")).toEqual([
    ["classic", 1],
    ["standard", 2],
  ]);
});

it("dates a milestone by the first week that had it, and averages ships by week", async () => {
  const careerWeek = (player, week, milestones, ships) =>
    started(player, undefined, { mode: "career", week, milestones, fleet: { ships } });
  await deliver(
    careerWeek("ann", 14, ["core"], 3),
    careerWeek("ann", 12, ["core"], 1),
    careerWeek("ann", 13, ["core"], 2),
    careerWeek("bob", 14, ["core"], 2),
    careerWeek("cat", 19, ["core"], 4),
  );
  const milestones = await summary("milestones");
  expect(milestones.find(({ milestone }) => milestone === "core")).toMatchObject({
    p25_week: 12,
    median_week: 14,
    p75_week: 19,
    target_week: 15,
    n: 3,
  });
  expect(milestones.at(-1)).toMatchObject({ milestone: "whole", median_week: null, target_week: 30, n: 0 });
  expect(await summary("ships")).toContainEqual({ week: 14, mean_ships: 2.5, most_ships: 3, n: 2 });
});

it.each(Object.keys(SUMMARY_ROWS))(
  "%s answers with no logs at all, and its cursor is empty",
  async (name) => {
    const { rows, cursor } = await page(`/summary/${name}`);
    expect(cursor).toBe("");
    expect(
      SUMMARY_ROWS[name]
        .array()
        .parse(rows)
        .filter(({ n }) => n > 0),
    ).toEqual([]);
  },
);
