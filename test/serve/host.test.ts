import { Request } from "miniflare";
import { expect, onTestFinished, test } from "vitest";
import { Host } from "../../cli/serve/host.ts";
import { range } from "../../shared/core/lists.ts";

test("a rush for pars is turned away once eight are waiting, and other kinds of job are still taken", async () => {
  const host = new Host(".", new URL("../../dist/node/analyst-thread.js", import.meta.url));
  onTestFinished(() => host.stop());
  // A job that cannot be read fails on its thread, so a 500 is one that was taken.
  const send = async (kind) =>
    (await host.answer(new Request(`http://host/analyse/${kind}`, { method: "POST", body: "{" }))).status;
  const rush = range(12).map(() => send("benchmark"));
  const deal = send("deal");
  expect(await Promise.all(rush)).toEqual([...Array(9).fill(500), 503, 503, 503]);
  expect([await deal, await send("benchmark")]).toEqual([500, 500]);
});
