import { Request } from "miniflare";
import { expect, onTestFinished, test, vi } from "vitest";
import { Host } from "../../cli/serve/host.ts";
import { range } from "../../shared/core/lists.ts";

function newHost() {
  const host = new Host(".", new URL("../../dist/node/analyst-thread.js", import.meta.url));
  onTestFinished(() => host.stop());
  return host;
}

/** A job that cannot be read fails on its thread, so a 500 is one that was taken. */
async function send(host, kind) {
  return (await host.answer(new Request(`http://host/analyse/${kind}`, { method: "POST", body: "{" })))
    .status;
}

test("a rush for pars is turned away once eight are waiting, and other kinds of job are still taken", async () => {
  const host = newHost();
  const rush = range(12).map(() => send(host, "benchmark"));
  const deal = send(host, "deal");
  expect(await Promise.all(rush)).toEqual([...Array(9).fill(500), 503, 503, 503]);
  expect([await deal, await send(host, "benchmark")]).toEqual([500, 500]);
});

test("a stopped host's thread serves the next, and two that run together have one each", async () => {
  const first = newHost();
  await send(first, "night");
  await first.stop();
  const onThread = vi.fn();
  process.on("worker", onThread);
  onTestFinished(() => process.off("worker", onThread));
  expect(await send(newHost(), "night")).toBe(500);
  expect(onThread).toHaveBeenCalledTimes(0);
  expect(await send(newHost(), "night")).toBe(500);
  expect(onThread).toHaveBeenCalledTimes(1);
});
