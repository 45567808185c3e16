import { env } from "cloudflare:test";
import { describe, expect, test, vi } from "vitest";
import { range } from "../../shared/core/lists.ts";
import {
  outcome,
  publicGet,
  request,
  setClock,
  sqlIn,
  TestPlayer,
  TODAY,
  useServer,
  without,
} from "./support.ts";

useServer();

const cookiesIn = ({ headers }) => headers.getSetCookie().map((cookie) => cookie.split(";")[0]);

/** The clock stands still, so that a player's minute lasts however slow the machine is. */
async function withLimits(work) {
  env.RATE_LIMITS = "on";
  vi.useFakeTimers({ toFake: ["Date"] });
  await work().finally(() => {
    env.RATE_LIMITS = "off";
    vi.useRealTimers();
  });
}

test.each([
  { "X-Forwarded-Host": "game.example", "X-Forwarded-Proto": "https" },
  { Forwarded: 'for=192.0.2.1;proto=https;host="game.example"' },
])("behind a proxy that sends %j, a write is taken and its cookie is Secure", async (forwarding) => {
  const write = (headers) =>
    request("POST", "/players", { headers: { Origin: "https://game.example", ...headers } });
  expect((await write(forwarding)).headers.get("Set-Cookie")).toContain("Secure");
  expect(outcome(await write({}))).toBe("403 cross-site");
});

test("two servers on one host each keep their own player", async () => {
  const jar = new Map();
  const ask = async (port, method, path) => {
    const headers = { Cookie: [...jar.values()].join("; ") };
    const reply = await request(method, path, { origin: `http://game.test:${port}`, headers });
    for (const cookie of cookiesIn(reply)) jar.set(cookie.split("=")[0], cookie);
    return reply.body.playerId;
  };
  const made = [await ask(8787, "POST", "/players"), await ask(8788, "POST", "/players")];
  expect([await ask(8787, "GET", "/session"), await ask(8788, "GET", "/session")]).toEqual(made);
  expect(made[0]).not.toBe(made[1]);
});

describe("health", () => {
  test("fails for a monitor when D1 has lost its tables, and not for a player", async () => {
    const outcomes = async () => [
      outcome(await request("GET", "/health")),
      outcome(await request("GET", "/health/deep")),
    ];
    expect(await outcomes()).toEqual(["200", "200"]);
    expect(await without((query) => env.DB.exec(query), ["run_logs"], outcomes)).toEqual([
      "200",
      "500 damaged-storage",
    ]);
  });

  test("and a failed write both name a full disk", async () => {
    const player = await TestPlayer.create();
    const run = await player.start();
    env.HOST = { fetch: async () => Response.json(0) };
    try {
      expect(outcome(await request("GET", "/health"))).toBe("507 storage-full");
      const write = () => player.attempt(run, run.moves[0]);
      expect(outcome(await without((query) => player.sql(query), ["runs"], write))).toBe("507 storage-full");
    } finally {
      env.HOST = undefined;
    }
    expect((await player.act(run)).revision).toBe(1);
  });
});

test("a date's catch is frozen, with its week, when it is first shown", async () => {
  const { catch: shown } = await publicGet("/days/2026-03-03");
  const [{ value }] = await sqlIn(
    env.DAY.getByName("2026-03-03"),
    "SELECT value FROM fixed WHERE name = 'week'",
  );
  expect(JSON.parse(value).plan.catch).toEqual(shown);
});

test("a run whose week was let go is never handed another in its place", async () => {
  const player = await TestPlayer.create();
  const run = await player.start();
  setClock("2026-12-27T09:00:00Z");
  await player.start({ mode: "career" });
  await player.sql("UPDATE runs SET week_key = 'of another week' WHERE date = ?", TODAY);
  expect(outcome(await player.attempt(run, run.moves[0]))).toBe("500 damaged-storage");
});

test("pars that have to be worked out are metered, and one that is known is still given", async () => {
  const headers = { "CF-Connecting-IP": "192.0.2.7" };
  const par = async (date) => outcome(await request("GET", `/days/${date}/par`, { headers }));
  expect(await par("2026-02-01")).toBe("200");
  await withLimits(async () => {
    // Twice the limit, in case its minute turns.
    for (const _ of range(20)) await env.NEW_PAR_LIMIT.limit({ key: "new pars 192.0.2.7" });
    expect([await par("2026-02-02"), await par("2026-02-01")]).toEqual(["429 rate-limited", "200"]);
  });
});

describe("typed seeds", () => {
  const typed = (seed) => ({ mode: "practice", ruleset: "classic", seed: `seed ${seed}` });

  test("are dealt 60 a minute, and one that is under way still opens", async () => {
    const player = await TestPlayer.create();
    const open = async (seed) => outcome(await player.send("POST", "/runs", typed(seed)));
    await withLimits(async () => {
      for (const seed of range(60)) expect(await open(seed)).toBe("200");
      expect([await open(60), await open(59)]).toEqual(["429 rate-limited", "200"]);
    });
  });

  test("have four pars worked out a minute, and one that is known is still given", async () => {
    const player = await TestPlayer.create();
    const runs = [];
    for (const seed of range(5)) runs.push(await player.finish(typed(seed)));
    const outcomes = [];
    await withLimits(async () => {
      for (const { runId } of [...runs, runs[0]])
        outcomes.push(outcome(await player.send("GET", `/runs/${runId}/review`)));
    });
    expect(outcomes).toEqual(["200", "200", "200", "200", "429 rate-limited", "200"]);
  });
});
