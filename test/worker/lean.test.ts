import { expect, test } from "vitest";
import { PREFER_LEAN, runAfter } from "../../shared/api/lean.ts";
import { LeanReply, PackedReply } from "../../shared/api/runs.ts";
import { stream } from "../../shared/core/random.ts";
import { AFTER_THE_CLOSE, CALLOUT, DAILY, outcome, setClock, TestPlayer, useServer } from "./support.ts";

useServer();

function sendLean(player, { runId, revision }, action, headers = PREFER_LEAN) {
  return player.send("POST", `/runs/${runId}/actions`, { revision, action }, headers);
}

const isWhole = ({ patch, packed }) => (patch ?? packed)[0].path === "";

test.each([
  ["a Callout", CALLOUT, 40],
  ["a week", DAILY, 150],
  ["a career", { mode: "career" }, 80],
])(
  "in %s, with replies dropped and repeated, the patched run is the whole one",
  async (name, request, most) => {
    const random = stream("lean replies", name);
    const player = await TestPlayer.create();
    let held = await player.start(request);
    const fetchWhole = () => player.get(`/runs/${held.runId}`);
    const fates = new Set();
    let patches = 0;
    for (let turn = 0; turn < most && !held.finished; turn++) {
      const type = random.pick([...new Set(held.moves.map((move) => move.type))]);
      const action = random.pick(held.moves.filter((move) => move.type === type));
      const fate = ["arrives", "dropped", "missed", "twice", "evicted"][
        turn < 5 ? turn : Math.max(0, random.int(-5, 4))
      ];
      fates.add(fate);
      if (fate === "evicted") await player.dropMemory();
      const [form, headers] =
        turn % 3 === 2 ? [LeanReply, { Prefer: "return=minimal" }] : [PackedReply, PREFER_LEAN];
      let { body: reply } = await sendLean(player, held, action, headers);
      patches += Number(!isWhole(form.parse(reply)));
      if (fate === "dropped") {
        const { events } = reply;
        reply = (await sendLean(player, held, action)).body;
        expect(reply.events).toEqual(events);
      }
      const whole = await fetchWhole();
      if (fate === "missed" && !whole.finished) {
        // Another tab had that reply, and acts again.
        expect(runAfter(held, (await sendLean(player, whole, whole.moves[0])).body)).toBeNull();
        held = await fetchWhole();
        continue;
      }
      held = runAfter(held, reply);
      expect(held).toStrictEqual({ ...whole, events: reply.events });
      if (fate === "twice") expect(runAfter(held, reply)).toBeNull();
    }
    expect(patches).toBeGreaterThan(1);
    expect([...fates]).toEqual(expect.arrayContaining(["dropped", "missed"]));
  },
);

test("a reply is lean only when asked, however the preference is written", async () => {
  const player = await TestPlayer.create();
  const run = await player.start(CALLOUT);
  const fieldsWith = async (headers) =>
    Object.keys((await sendLean(player, run, run.moves[0], headers)).body);
  for (const Prefer of ["return=minimal", 'wait=5, Return = "minimal"; x']) {
    expect(await fieldsWith({ Prefer })).toEqual(["from", "patch", "events"]);
  }
  for (const Prefer of ["return=minimal, packed", "Packed,return=minimal"]) {
    expect(await fieldsWith({ Prefer })).toEqual(["from", "packed", "events"]);
  }
  for (const headers of [
    {},
    { Prefer: "packed" },
    { Prefer: "return=representation" },
    { Prefer: "no-return=minimal" },
  ]) {
    expect(await fieldsWith(headers)).toEqual([
      "runId",
      "revision",
      "finished",
      "score",
      "view",
      "moves",
      "events",
    ]);
  }
  expect(outcome(await sendLean(player, run, { type: "bank" }))).toBe("409 stale-revision");
});

test("a run's first action after a deploy replaces the whole run, and its next does not", async () => {
  const player = await TestPlayer.create();
  const run = await player.start();
  await player.sql("UPDATE runs SET build = 'an earlier one'");
  await player.dropMemory();
  const { body: first } = await sendLean(player, run, run.moves[0]);
  const next = runAfter({ revision: 0, view: "as the earlier build showed it" }, first);
  expect(next).toStrictEqual({ ...(await player.get(`/runs/${run.runId}`)), events: first.events });
  expect(isWhole((await sendLean(player, next, next.moves[0])).body)).toBe(false);
});

test("a patch says that the date has closed since the last action", async () => {
  const player = await TestPlayer.create();
  const run = await player.start();
  setClock(AFTER_THE_CLOSE);
  expect(runAfter(run, (await sendLean(player, run, run.moves[0])).body).closed).toBe(true);
});
