import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { describe, expect, it } from "vitest";
import { LIMITS } from "../../../shared/api/common.ts";
import { receiveEvents } from "../../../worker/telemetry/browser/receive.ts";
import { outcome, request, setClock, TestPlayer } from "../support.ts";
import { ask, page, summary, useTelemetry } from "./logs.ts";

useTelemetry();

const steps = (...names) => names.map((step) => ({ step }));
const batchOf = (events, more = {}) => ({ page: "", device: "phone", events, ...more });
const report = (player, events, more = {}) => player.send("POST", "/me/events", batchOf(events, more));
const rowsOf = async (name, search = "") => (await page(`/browser/${name}?${search}`)).rows;

async function funnel(search = "") {
  const reached = (await rowsOf("funnel", search)).filter(({ players }) => players > 0);
  return reached.map(({ link, device, step, players, n }) => `${link} ${device} ${step} ${players}/${n}`);
}

describe("the funnel", () => {
  it("follows newcomers by link and device, on the day that they came, until the end of the next", async () => {
    const [ann, bob, cat] = await Promise.all([{}, {}, { bot: true }].map((body) => TestPlayer.create(body)));
    await report(ann, steps("opened", "corner", "corner", "return"), { page: "dare" });
    await report(bob, steps("opened"), { page: "dare" });
    await report(cat, steps("opened"), { page: "toString", device: "desktop" });
    expect(await rowsOf("funnel")).toContainEqual(
      expect.objectContaining({ step: "return", share: null, n: 0 }),
    );
    setClock("2026-12-26T23:00:00Z");
    await report(ann, steps("return"), { page: "dare" });
    setClock("2026-12-27T01:00:00Z");
    await report(bob, steps("return", "corner"), { page: "dare" });
    expect(await funnel("to=2026-12-25&bot=false")).toEqual([
      "dare phone opened 2/2",
      "dare phone corner 1/2",
      "dare phone return 1/2",
    ]);
    expect(await funnel("bot=true")).toEqual(["none desktop opened 1/1"]);
    expect(await funnel("from=2026-12-26")).toEqual([]);
    expect(await summary("segments")).toEqual([]);
  });

  it("sets the links sent beside the newcomers who came by their kind", async () => {
    await report(
      await TestPlayer.create(),
      ["dare", "dare", "c", "d", "join"].map((sent) => ({ sent })),
    );
    for (const page of ["dare", "r"]) await report(await TestPlayer.create(), steps("opened"), { page });
    expect((await rowsOf("shares")).map(Object.values)).toEqual([
      ["date", 2, 0, 0],
      ["dare", 2, 1, 0.5],
      ["replay", 0, 1, null],
      ["invite", 1, 0, 0],
      ["none", 0, 0, null],
    ]);
  });

  it.each(["mode=daily", "date=2026-12-25", "form=2026-12-25"])(
    "refuses %s, which it would ignore",
    async (search) => expect((await ask(`/browser/funnel?${search}`)).status).toBe(400),
  );
});

describe("errors", () => {
  it("are grouped across builds and figures, and keep no address, token or user agent", async () => {
    const player = await TestPlayer.create();
    const error = (ip) =>
      `Error: ${ip} ${player.token} https://x.test/dare/abc me@x.test Mozilla/5.0 (iPhone)`;
    const agent = { "User-Agent": "Mozilla/5.0 (iPhone)", "CF-Connecting-IP": "203.0.113.9" };
    await player.send(
      "POST",
      "/me/events",
      batchOf([{ error: error("203.0.113.9"), at: "rig-AbCd-123.js:1:20" }]),
      agent,
    );
    await report(player, [{ error: error("2001:db8::1"), at: "rig-ZyXw_987.js:1:44" }], {
      device: "desktop",
    });
    expect(await rowsOf("errors")).toEqual([
      {
        message: "Error: # # … … …",
        file: "rig",
        place: "rig-ZyXw_987.js:1:44",
        last_day: "2026-12-25",
        days: 1,
        on_phones: 1,
        n: 2,
      },
    ]);
  });

  it("share one row past a day's 200 kinds", async () => {
    const player = await TestPlayer.create();
    await report(player, [{ error: "known" }]);
    await env.DB.prepare(`WITH RECURSIVE copies(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM copies WHERE i < 200)
      INSERT INTO browser_errors SELECT day, bot, i, file, place, 1, 0 FROM copies, browser_errors`).run();
    await report(
      player,
      ["new", "newer", "newest", "known"].map((error) => ({ error })),
    );
    expect((await rowsOf("errors")).slice(0, 2)).toMatchObject([
      { message: "(others)", n: 3 },
      { message: "known", n: 2 },
    ]);
  });
});

describe("a batch", () => {
  const EVERYTHING = [...steps("opened", "corner", "pull", "storm", "result", "share"), { sent: "c" }];

  it("writes one row in D1, and none in its player's object", async () => {
    const player = await TestPlayer.create();
    const changes = () => player.sql("SELECT total_changes()");
    const before = await changes();
    await report(player, EVERYTHING);
    expect(await changes()).toEqual(before);

    let written = 0;
    const batch = async (statements) => {
      for (const { meta } of await env.DB.batch(statements)) written += meta.rows_written;
    };
    await receiveEvents(
      { prepare: (sql) => env.DB.prepare(sql), batch },
      { bot: false, createdAt: 0 },
      batchOf(EVERYTHING),
      0,
    );
    expect(written).toBe(1);
  });

  it("leaves nothing under telemetry: false", async () => {
    const player = await TestPlayer.create();
    for (const telemetry of [false, true]) {
      await player.send("PATCH", "/me", { telemetry });
      expect((await report(player, [...EVERYTHING, { error: "Oops" }])).body).toEqual({ wanted: telemetry });
      expect([(await funnel()).length, (await rowsOf("errors")).length]).toEqual(telemetry ? [6, 1] : [0, 0]);
    }
  });

  it("needs a player, holds at most 20 events, and is metered apart from play", async () => {
    expect(outcome(await request("POST", "/me/events", { body: batchOf(EVERYTHING) }))).toBe(
      "401 not-signed-in",
    );
    const player = await TestPlayer.create();
    expect(outcome(await report(player, Array(21).fill({ sent: "c" })))).toBe("400 invalid-request");
    await runInDurableObject(player.stub, ({ account }) => {
      for (const meter of Object.values(account.meters)) meter.settings = {};
    });
    for (let sent = 0; sent < LIMITS.eventBatchesPerMinute; sent++)
      expect(outcome(await report(player, [{ sent: "c" }]))).toBe("200");
    expect(outcome(await report(player, [{ sent: "c" }]))).toBe("429 rate-limited");
    expect(outcome(await player.send("PATCH", "/me", { telemetry: true }))).toBe("200");
  });
});
