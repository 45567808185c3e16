import { env } from "cloudflare:workers";
import { afterEach, describe, expect, test, vi } from "vitest";
import { range } from "../../shared/core/lists.ts";
import { app } from "../../worker/app.ts";
import { hasStorage, outcome, publicGet, request, TestPlayer, useServer } from "./support.ts";

useServer();
afterEach(() => {
  env.RATE_LIMITS = "off";
  vi.useRealTimers();
  vi.restoreAllMocks();
});

const cookieOf = (player) => ({ Cookie: `second-wind=${player.token}` });

describe("identity", () => {
  test("a new player needs no body, and gets a cookie that scripts cannot read", async () => {
    const { body, headers } = await request("POST", "/players");
    expect(headers.get("Set-Cookie")).toBe(
      `second-wind=${body.token}; Max-Age=34560000; Path=/; HttpOnly; SameSite=Lax`,
    );
  });

  test("the cookie is Secure on https, and is renewed when it is used", async () => {
    const player = await TestPlayer.create();
    const reply = await request("GET", "/me", { headers: cookieOf(player), origin: "https://game.test" });
    expect(reply.body.playerId).toBe(player.id);
    expect(reply.headers.get("Set-Cookie")).toMatch(/Max-Age=34560000.*Secure/);
    expect((await player.send("GET", "/me")).headers.get("Set-Cookie")).toBeNull();
  });

  test("no token, a garbled one and another player's secret are all refused", async () => {
    const [one, other] = [await TestPlayer.create(), await TestPlayer.create()];
    for (const token of ["", "nonsense", one.id + other.token.slice(other.id.length)]) {
      const headers = { Authorization: `Bearer ${token}` };
      expect(outcome(await request("GET", "/me", { headers }))).toBe("401 not-signed-in");
      expect((await request("GET", "/session", { headers })).body).toEqual({ playerId: null });
    }
    expect(await one.get("/session")).toEqual({ playerId: one.id });
  });

  test("an unknown id leaves no storage behind, and a known one stores no secret", async () => {
    const ghost = new TestPlayer({ playerId: "0".repeat(14), token: "0".repeat(40) });
    expect(outcome(await ghost.send("POST", "/runs", { mode: "career" }))).toBe("401 not-signed-in");
    expect(await hasStorage(ghost.stub)).toBe(false);

    const player = await TestPlayer.create();
    const [{ json }] = await player.sql("SELECT json FROM profile");
    expect(json).toContain(player.id);
    expect(json).not.toContain(player.token.slice(player.id.length));
  });

  test("storage from a newer release is refused untouched", async () => {
    const player = await TestPlayer.create();
    await player.sql("UPDATE storage_version SET version = 99");
    await player.dropMemory();
    expect(outcome(await player.send("GET", "/me"))).toBe("409 newer-storage");
    expect(await player.sql("SELECT version FROM storage_version")).toEqual([{ version: 99 }]);
  });
});

describe("a write with the cookie", () => {
  test.each([
    [{ Origin: "https://elsewhere.test" }, "403 cross-site"],
    [{ Origin: "null" }, "403 cross-site"],
    [{ Origin: "http://game.test:81" }, "403 cross-site"],
    [{ "Sec-Fetch-Site": "same-site" }, "403 cross-site"],
    [{ Origin: "http://game.test" }, "200"],
    [{ "Sec-Fetch-Site": "same-origin" }, "200"],
  ])("with %j gets %s", async (from, expected) => {
    const player = await TestPlayer.create();
    const headers = { ...cookieOf(player), ...from };
    expect(outcome(await request("PATCH", "/me", { headers, body: { telemetry: false } }))).toBe(expected);
    expect((await player.get("/me")).telemetry).toBe(expected !== "200");
  });
});

describe("limits", () => {
  test("a body may be 16 KB and no more", async () => {
    const post = (bytes) => request("POST", "/players", { body: "{}".padEnd(bytes) });
    expect(outcome(await post(16_384))).toBe("200");
    expect(outcome(await post(16_385))).toBe("413 body-too-large");
  });

  test("a player has 600 actions a minute, and is told how long to wait", async () => {
    const [player, other] = [await TestPlayer.create(), await TestPlayer.create()];
    const act = (who) => who.attempt({ runId: "none", revision: 0 }, { type: "next" });
    env.RATE_LIMITS = "on";
    vi.useFakeTimers({ toFake: ["Date"] });
    const replies = await Promise.all(range(600).map(() => act(player)));
    expect(new Set(replies.map(outcome))).toEqual(new Set(["404 run-not-found"]));

    vi.setSystemTime(Date.now() + 45_000);
    const refused = await act(player);
    expect([outcome(refused), refused.headers.get("Retry-After")]).toEqual(["429 rate-limited", "15"]);
    expect(outcome(await player.send("POST", "/runs", { mode: "career" }))).toBe("429 rate-limited");
    expect(outcome(await act(other))).toBe("404 run-not-found");
    vi.setSystemTime(Date.now() + 15_000);
    expect(outcome(await act(player))).toBe("404 run-not-found");
  });

  test("an address has 120 sign-ins a minute", async () => {
    env.RATE_LIMITS = "on";
    const from = (address) =>
      request("POST", "/recoveries", { body: { code: "x" }, headers: { "CF-Connecting-IP": address } });
    // The limiter's minute is the clock's, and may turn over once on the way.
    const outcomes = (await Promise.all(range(241).map(() => from("192.0.2.1")))).map(outcome);
    expect(new Set(outcomes.slice(0, 120))).toEqual(new Set(["401 unknown-code"]));
    expect(outcomes).toContain("429 rate-limited");
    expect(outcome(await from("192.0.2.2"))).toBe("401 unknown-code");
  });
});

describe("replies", () => {
  test.each(["/health", "/me", "/nowhere"])(
    "%s has the security headers and an id, and is not cached",
    async (path) => {
      const { headers } = await request("GET", path);
      expect(headers.get("Cache-Control")).toBe("no-store");
      expect(headers.get("Content-Security-Policy")).toContain("default-src 'none'");
      expect(headers.get("X-Content-Type-Options")).toBe("nosniff");
      expect(headers.get("X-Request-Id")).toMatch(/^[\da-f-]{36}$/);
    },
  );

  test("a body that is not JSON is told so", async () => {
    expect(outcome(await request("POST", "/players", { body: "{" }))).toBe("400 malformed-json");
    const headers = { "Content-Type": "text/plain" };
    expect(outcome(await request("POST", "/players", { body: "{}", headers }))).toBe("415 not-json");
  });

  test("a fault is logged under the request's id, without the token", async () => {
    const logged = vi.spyOn(console, "error").mockImplementation(() => {});
    const player = await TestPlayer.create();
    await player.sql("DROP TABLE finds");
    const reply = await player.send("GET", "/me");
    expect(outcome(reply)).toBe("500 internal-error");
    const [line] = logged.mock.lastCall;
    expect(JSON.parse(line)).toMatchObject({
      event: "request-failed",
      requestId: reply.headers.get("X-Request-Id"),
    });
    expect(line).not.toContain(player.token);
  });

  test("the OpenAPI document covers every route", async () => {
    const { paths } = await publicGet("/openapi.json");
    const documented = Object.entries(paths).flatMap(([path, methods]) =>
      Object.keys(methods).map((method) => `${method.toUpperCase()} ${path.replace(/\{(\w+)\}/g, ":$1")}`),
    );
    const served = app.routes
      .filter(({ method }) => method !== "ALL")
      .map(({ method, path }) => `${method} ${path}`);
    expect(served).toContain("POST /api/v1/runs/:id/actions");
    expect(documented).toEqual(expect.arrayContaining(served));
  });
});

test.each([
  ["POST", "/runs", { mode: "practice", seed: "a", night: 9 }, "night", /^A week has no such night/],
  ["POST", "/runs", { mode: "practice", seed: "a", night: null }, "night", /^A week has no such night/],
  ["POST", "/runs", { mode: "practice", seed: "a", night: 6 }, "night", /^This week has 5 nights/],
  ["POST", "/runs", { mode: "practice", seed: "a".repeat(65) }, "seed", /^A seed is 1 to 64 characters/],
  ["POST", "/runs", { mode: "daily", date: "2026-13-01" }, "date", /^That isn't a date/],
  ["GET", "/days/soon/board", undefined, "date", /^That isn't a date/],
  ["GET", "/me/ledger?limit=0", undefined, "limit", /^Something in that link or form/],
])(
  "%s %s with %j names the field, and has a sentence for a person",
  async (method, path, body, field, advice) => {
    const { token } = await TestPlayer.create();
    const reply = await request(method, path, { body, headers: { Authorization: `Bearer ${token}` } });
    expect(reply.body.error).toEqual({
      code: "invalid-request",
      message: expect.stringMatching(`^${field}: `),
      advice: expect.stringMatching(advice),
    });
  },
);
