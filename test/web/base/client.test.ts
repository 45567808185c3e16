import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { api, ask, linkTo } from "../../../web/base/api/client.ts";

afterEach(() => vi.unstubAllGlobals());

/** Answers each request with the next reply. An error is a dropped line. */
function serve(...replies) {
  const fetch = vi.fn(async () => {
    const reply = replies.shift();
    if (reply instanceof Error) throw reply;
    return reply;
  });
  vi.stubGlobal("fetch", fetch);
  return fetch;
}

test("a parameter from the address bar stays one part of the path", async () => {
  const fetch = serve(Response.json({}));
  await ask(api.replays[":id"].$get, { param: { id: "../me?x" } });
  expect(fetch.mock.calls[0][0]).toBe("/api/v1/replays/..%2Fme%3Fx");
});

test("a query drops what is undefined, and a body goes as JSON", async () => {
  const fetch = serve(Response.json({}), Response.json({}));
  await ask(api.me.collection.$get, { query: { q: "a&b", limit: 5, only: undefined } });
  await ask(api.recoveries.$post, { json: { code: "c" } });
  const [[url, get], [, post]] = fetch.mock.calls;
  expect([url, get.method, get.body]).toEqual(["/api/v1/me/collection?q=a%26b&limit=5", "GET", null]);
  expect([post.method, post.headers.get("content-type"), post.body]).toEqual([
    "POST",
    "application/json",
    '{"code":"c"}',
  ]);
});

test("a download's link is its whole path", () => {
  expect(linkTo(api.replays[":id"].file.$path({ param: { id: "r" } }))).toBe("/api/v1/replays/r/file");
});

test.each([
  ["has-progress", () => Response.json({ error: { code: "has-progress", message: "No." } }, { status: 409 })],
  ["server-fault", () => new Response("<h1>Forbidden</h1>", { status: 403 })],
])("a POST that is refused as %s is sent once", async (code, reply) => {
  const fetch = serve(reply());
  expect((await ask(api.recoveries.$post, { json: { code: "c" } })).error.code).toBe(code);
  expect(fetch).toHaveBeenCalledOnce();
});

test("a POST is sent again after a dropped line with the same key, and the next has its own", async () => {
  const fetch = serve(new TypeError("Failed to fetch"), Response.json({ playerId: "p" }), Response.json({}));
  expect((await ask(api.players.$post, { json: {} })).value).toEqual({ playerId: "p" });
  await ask(api.players.$post, { json: {} });
  const [first, again, next] = fetch.mock.calls.map(([, { headers }]) => headers.get("Idempotency-Key"));
  expect(again).toBe(first);
  expect(next).not.toBe(first);
});

test("an action that goes unanswered is sent again alongside, and slow work is not", async () => {
  vi.useFakeTimers();
  onTestFinished(() => vi.useRealTimers());
  const silence = new Promise(() => undefined);
  const fetch = serve(silence, silence, Response.json({ revision: 1 }));
  const param = { id: "r" };
  void ask(api.runs[":id"].review.$get, { param, query: {} });
  const acted = ask(api.runs[":id"].actions.$post, {
    param,
    json: { revision: 0, action: { type: "next" } },
  });
  await vi.advanceTimersByTimeAsync(10_000);
  expect((await acted).value).toEqual({ revision: 1 });
  expect(fetch.mock.calls.map(([url]) => url.split("/").at(-1))).toEqual(["review", "actions", "actions"]);
});
