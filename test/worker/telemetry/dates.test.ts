import { env } from "cloudflare:workers";
import { describe, expect, it } from "vitest";
import { TODAY } from "../support.ts";
import {
  afterNights,
  ask,
  deliver,
  finished,
  night,
  overview,
  page,
  runs,
  started,
  summary,
  useTelemetry,
} from "./logs.ts";

useTelemetry();

const STANDARD = { rules_version: 2, ruleset: "standard" };
const at = (number, site, won = true) => night(number, { site, storm: "buster", tracks: ["a-side"], won });

describe("the date played", () => {
  it("tells apart the three dailies of one UTC day, and gathers one date's three days", async () => {
    await deliver(
      ...["24", "25", "26"].map((day) => started(`on-${day}`, `2026-12-${day}`, { date: TODAY })),
      ...["24", "26"].map((day) => started(`of-${day}`, TODAY, { date: `2026-12-${day}` })),
      started("of-24", TODAY, { mode: "callout" }),
      started("practising", TODAY, { mode: "practice" }),
      started("long-after", "2026-12-28", { date: TODAY }),
    );
    for (const [search, players] of [
      [`date=${TODAY}&mode=daily`, ["on-24", "on-25", "on-26"]],
      [`date=${TODAY}&from=${TODAY}&to=${TODAY}`, ["on-25", "of-24"]],
      ["date=2026-12-24", ["of-24"]],
      ["date=2026-12-23", []],
    ]) {
      expect((await runs(search)).map(({ player }) => player)).toEqual(players);
      expect(await overview(search)).toMatchObject({ n: players.length, new_players: players.length });
    }
    expect((await summary("segments")).map(({ mode, n }) => `${mode} ${n}`).sort()).toEqual([
      "callout 1",
      "daily 6",
      "practice 1",
    ]);
    expect((await page("/dates?mode=daily")).rows.map(({ date, n }) => [date, n])).toEqual([
      ["2026-12-24", 1],
      [TODAY, 3],
      ["2026-12-26", 1],
    ]);
  });

  it("takes over a week that release 1.0.0 counted under no date", async () => {
    await deliver(started("ann"));
    await env.DB.exec("UPDATE roll_ups SET segments = 'daily:1', tally = json_remove(tally, '$.nights')");
    await env.DB.exec("UPDATE log_receipts SET segments = NULL, tally = json_remove(tally, '$.nights')");
    await deliver(finished(started("ann")));
    for (const search of ["", `date=${TODAY}`])
      expect(await overview(search)).toMatchObject({ n: 1, finished: 1 });
  });

  it.each([
    ["/summary/overview?date=2026-02-30", 400],
    ["/dates/tomorrow/daily", 400],
    [`/dates/${TODAY}/career`, 400],
    ["/dates/2026-12-27/daily", 403],
    ["/dates/2026-12-27/callout/predicted", 403],
  ])("refuses %s", async (path, status) => expect((await ask(path)).status).toBe(status));
});

it("a date's nights are given with where people stopped, beside the 28 dates before", async () => {
  const week = (player, day, ...nights) => afterNights(started(player, day, STANDARD), nights);
  await deliver(
    week("ann", TODAY),
    week("ann", TODAY, at(1, "jetty")),
    finished(week("bob", TODAY, at(1, "jetty"), at(2, "school", false)), 0, { result: "broke" }),
    week("cat", TODAY),
    week("earlier", "2026-11-27", at(1, "school", false), at(2, "jetty")),
    week("too-early", "2026-11-26", at(1, "jetty")),
    week("later", "2026-12-26", at(1, "jetty")),
  );
  const { rows } = await page(`/dates/${TODAY}/daily`);
  expect(
    rows.map((it) => [it.by, it.id, it.won, it.n, it.stopped, it.broke, it.earlier_share, it.earlier_n]),
  ).toEqual([
    ["night", "0", 0, 0, 1, 0, null, 0],
    ["night", "1", 2, 2, 1, 0, 0, 1],
    ["night", "2", 0, 1, 0, 1, 1, 1],
    ["site", "jetty", 2, 2, 1, 0, 1, 1],
    ["site", "school", 0, 1, 0, 1, 0, 1],
    ["storm", "buster", 2, 3, 1, 1, 0.5, 2],
    ["track", "a-side", 2, 3, 1, 1, 0.5, 2],
  ]);
});
