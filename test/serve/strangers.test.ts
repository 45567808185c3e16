import { readdirSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { Client } from "../../cli/client.ts";
import { range } from "../../shared/core/lists.ts";
import { send } from "../ship/http.ts";
import { startTestServer, type TestServer } from "../support/server.ts";

// A server behind a reverse proxy, with its limits on.

const SITE = "https://game.example";
let server: TestServer;
beforeAll(async () => {
  server = await startTestServer({ rateLimit: true, flags: ["--public-url", `${SITE}/`] });
});
afterAll(() => server.stop());

const from = (address) => ({ "X-Forwarded-For": `203.0.113.9, ${address}` });
const statusOf = async (method, path, headers) =>
  (await send(server.url, method, `/api/v1${path}`, { headers })).status;

test("made-up tokens, codes, invites and crews leave no file behind, where a real player does", async () => {
  const countFiles = () => readdirSync(server.dataDir, { recursive: true }).length;
  const player = await Client.newPlayer(server.url, { bot: false });
  await player.call("GET", "/replays/00000000000000");
  const before = countFiles();
  for (const index of range(5)) {
    const key = String(index).repeat(40);
    const replies = [
      await new Client(server.url, key).call("GET", "/me"),
      await new Client(server.url, key).call("GET", "/replays/00000000000000"),
      await player.call("POST", "/recoveries", { code: key }),
      await player.call("POST", "/crews/preview", { invite: key }),
      await player.call("POST", "/crews/join", { invite: key, nickname: "Me" }),
      await player.call("GET", `/crews/${key.slice(0, 14)}`),
    ];
    expect(replies.map(({ error }) => error.code)).toEqual([
      "not-signed-in",
      "replay-not-found",
      "unknown-code",
      ...Array(3).fill("crew-not-found"),
    ]);
  }
  expect(countFiles()).toBe(before);
  await Client.newPlayer(server.url, { bot: false });
  expect(countFiles()).toBeGreaterThan(before);
});

// Each waits out the same queue, so they wait together.
test.concurrent.each([
  ["/runs/x/review", "192.0.2.1"],
  ["/replays/x/steps", "192.0.2.2"],
  ["/days/2025-01-01/par", "192.0.2.3"],
])("%s is metered by the address that the proxy saw", async (path, address) => {
  // Enough to pass the limit even if its minute turns part of the way through.
  const statuses = await Promise.all(range(250).map(() => statusOf("GET", path, from(address))));
  expect(statuses.filter((status) => status !== 429).length).toBeGreaterThanOrEqual(120);
  expect(statuses).toContain(429);
  expect(await statusOf("GET", path, from("192.0.2.99"))).not.toBe(429);
});

test("a write from the public address is taken and its cookie is Secure, and one from elsewhere is refused", async () => {
  const { status, headers } = await send(server.url, "POST", "/api/v1/players", {
    headers: { Origin: SITE },
  });
  expect([status, headers.getSetCookie()]).toEqual([200, [expect.stringMatching(/^second-wind=.*; Secure/)]]);
  expect(await statusOf("POST", "/players", { Origin: "https://elsewhere.example" })).toBe(403);
});
