import { env } from "cloudflare:workers";
import Papa from "papaparse/papaparse.min.js";
import { describe, expect, it, vi } from "vitest";
import { isCutShort } from "../../../shared/telemetry/export-notice.ts";
import { app } from "../../../worker/app.ts";
import { forgetPlayer } from "../../../worker/telemetry/receive.ts";
import { without } from "../support.ts";
import { ask, deliver, finished, page, runs, started, TOKEN, useTelemetry } from "./logs.ts";

useTelemetry();

const playersIn = (rows) => rows.map(({ player }) => player);

/** Copies the one stored log until there are `count`, each under a player of its own. */
async function multiply(count) {
  await env.DB.prepare(
    `WITH RECURSIVE copies(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM copies WHERE i < ?)
     INSERT INTO run_logs SELECT NULL, i, run_id, week, started_at, mode, rules_version, bot, json_set(log, '$.player', 'p' || i)
     FROM copies, (SELECT * FROM run_logs LIMIT 1)`,
  )
    .bind(count)
    .run();
  await env.DB.exec("UPDATE log_days SET last_id = (SELECT max(id) FROM run_logs)");
}

it("an export has each thousand rows read and written in a request of its own, to spare its own CPU", async () => {
  await deliver(started("p1"));
  await multiply(2000);
  const asked = [];
  const DB = { prepare: (sql) => asked.push(sql) && env.DB.prepare(sql) };
  const download = async (bindings) => {
    const request = new Request("http://game.test/api/v1/telemetry/runs?format=csv", {
      headers: { Authorization: `Bearer ${TOKEN}` },
    });
    return (await app.fetch(request, { ...env, DB, ...bindings })).text();
  };
  const csv = await download({});
  expect(csv.trimEnd().split("\r\n")).toHaveLength(1 + 2000);
  expect(asked.filter((sql) => sql.includes("run_logs WHERE"))).toHaveLength(0);
  expect(await download({ ANALYST: undefined })).toBe(csv);
  expect(asked.filter((sql) => sql.includes("run_logs WHERE"))).toHaveLength(3);
});

describe("paging", () => {
  it("neither skips nor repeats a row while others are written, revised and deleted", async () => {
    await deliver(...["a", "b", "c", "d", "e"].map((player) => started(player)));
    const meanwhile = [
      () => deliver(finished(started("a")), started("late", "2026-12-01")),
      () => forgetPlayer(env.DB, "b").then(() => deliver(finished(started("e")), started("f"), started("g"))),
    ];
    const seen = [];
    let cursor = "";
    do {
      const next = await page(`/runs?limit=2&from=2026-11-01&cursor=${cursor}`);
      seen.push(...next.rows);
      cursor = next.cursor;
      await meanwhile.shift()?.();
    } while (cursor !== "");
    expect(playersIn(seen)).toEqual(["a", "b", "c", "d", "e", "late", "f", "g"]);
    expect(seen[4].finished).toBe(true);
  });

  it("finds a new row after the rows at and past the cursor have been deleted", async () => {
    await deliver(started("a"), started("b"));
    const { cursor } = await page("/runs?limit=1");
    for (const player of ["a", "b"]) await forgetPlayer(env.DB, player);
    await deliver(started("c"));
    expect(playersIn(await runs(`cursor=${cursor}`))).toEqual(["c"]);
  });

  it("pages JSON, and streams the other formats whole unless given a limit", async () => {
    await deliver(started("p1"));
    await multiply(2100);
    const lines = async (search) => {
      const bytes = await (await ask(`/runs?${search}`)).arrayBuffer();
      return new TextDecoder().decode(bytes).trimEnd().split("\n");
    };
    expect(await runs()).toHaveLength(500);
    expect(await page("/runs?limit=2100")).toMatchObject({ rows: { length: 2100 }, cursor: "" });
    expect(new Set(await lines("format=ndjson")).size).toBe(2100);
    expect(await lines("format=csv")).toHaveLength(2101);
    const cursor = (await ask("/runs?format=csv&limit=1500")).headers.get("X-Next-Cursor");
    expect(await lines(`format=ndjson&cursor=${cursor}`)).toHaveLength(600);
  });

  it.each([
    [
      "ndjson",
      1,
      (text) =>
        text
          .trim()
          .split("\n")
          .map((line) => JSON.parse(line)),
    ],
    ["json&limit=2000", 2, JSON.parse],
    ["csv", 2, (text) => expect(Papa.parse(text).errors).toEqual([])],
  ])(
    "%s is read as it is asked for, and if D1 then fails ends in a notice that will not parse",
    async (format, chunks, parse) => {
      await deliver(started("p1"));
      await multiply(1100);
      const whole = await (await ask(`/runs?format=${format}`)).text();
      expect(isCutShort(whole)).toBe(false);
      parse(whole);

      const reply = await ask(`/runs?format=${format}`);
      const reader = reply.body.getReader();
      let text = "";
      const read = async (most) => {
        for (let count = 0; count < most; count++)
          text += new TextDecoder().decode((await reader.read()).value);
      };
      await read(chunks);
      const logged = vi.spyOn(console, "error").mockImplementation(() => {});
      await without(
        (query) => env.DB.exec(query),
        ["run_logs"],
        () => read(2),
      );
      expect(isCutShort(text)).toBe(true);
      expect(() => parse(text)).toThrow();
      const requestId = reply.headers.get("X-Request-Id");
      expect(JSON.parse(logged.mock.calls[0][0])).toMatchObject({ event: "export-failed", requestId });
      logged.mockRestore();
    },
  );
});

describe("filters", () => {
  it.each([
    ["from=2026-12-24&to=2026-12-24", ["b"]],
    ["from=2026-12-24T09:00:00Z&to=2026-12-25T09:00:00.000Z", ["b"]],
    [`from=${Date.parse("2026-12-24T09:00:00.001Z")}`, ["c"]],
    ["to=2026-12-24T20:00:01%2B11:00", ["a", "b"]],
    ["to=2026-12-24T20:00+11:00", ["a"]],
    ["to=2026-12-24T04:00:01-05:00", ["a", "b"]],
    ["mode=practice", ["b"]],
    ["rules_version=2", ["c"]],
    ["bot=true", ["a"]],
    ["bot=false", ["b", "c"]],
    ["from=&to=&mode=&bot=&rules_version=&cursor=&limit=&format=", ["a", "b", "c"]],
  ])("%s", async (search, players) => {
    await deliver(
      started("a", "2026-12-23", { bot: true }),
      started("b", "2026-12-24", { mode: "practice" }),
      started("c", "2026-12-25", { rules_version: 2 }),
    );
    expect(playersIn(await runs(search))).toEqual(players);
  });
});

describe("refusals", () => {
  it.each([
    ["/runs?from=yesterday", "from"],
    ["/runs?to=2026-02-30", "to"],
    ["/runs?to=2026-12-25T25:00:00Z", "to"],
    ["/runs?from=99999999999999999999", "from"],
    ["/runs?from=2026-12-26&to=2026-12-25", "from"],
    ["/runs?cursor=12abc", "cursor"],
    ["/runs?format=xml", "format"],
    ["/runs?limit=0", "limit"],
    ["/runs?limit=10001", "limit"],
    ["/summary/funnel?from=2&to=1", "from"],
    ["/summary/funnel?mode=*", "mode"],
    ["/runs?mdoe=daily", "mdoe"],
    ["/summary/funnel?bot=false&Mode=daily", "Mode"],
  ])("%s is a 400 naming %s", async (path, field) => {
    const reply = await ask(path);
    expect(reply.status).toBe(400);
    expect((await reply.json()).error.message).toMatch(new RegExp(`^${field}: [^;]+$`));
  });

  it("a summary ignores paging, and a name for getting past a cache", async () => {
    expect((await ask("/summary/funnel?limit=5&cursor=&_=1700000000")).status).toBe(200);
  });

  it.each(["/runs", "/summary/players", "/runs?format=xml"])("%s needs the token", async (path) => {
    for (const Authorization of ["", "Bearer ", `Bearer ${TOKEN}x`, TOKEN]) {
      expect((await ask(path, { headers: { Authorization } })).status).toBe(401);
    }
  });

  it.each([undefined, "", " "])("with the token set to %j, the routes are shut", async (token) => {
    env.TELEMETRY_TOKEN = token;
    const reply = await ask("/runs", { headers: { Authorization: `Bearer ${token}` } });
    expect([reply.status, (await reply.json()).error.code]).toEqual([401, "telemetry-shut"]);
  });
});

it.each([
  ["/runs?format=csv", "text/csv; charset=utf-8"],
  ["/runs?format=ndjson", "application/x-ndjson"],
  ["/summary/overview", "application/json"],
])("HEAD %s gives the headers alone", async (path, type) => {
  await deliver(started("a"));
  const reply = await ask(path, { method: "HEAD" });
  expect([reply.status, reply.headers.get("Content-Type"), reply.body]).toEqual([200, type, null]);
});
