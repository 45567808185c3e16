import { expect, test } from "vitest";
import { content } from "../../content/index.ts";
import { playCareer, playWeek } from "../../shared/bots/play.ts";
import { moves, view } from "../../shared/game/play.ts";
import { writeRun } from "../../worker/player/run-json.ts";
import { career, daily } from "../support/games.ts";

const runOf = (state) => ({ view: view(content, state), moves: moves(content, state) });

test.each([
  ["a daily", (onTurn) => playWeek(content, daily(), "median", "kept parts", { onTurn })],
  ["a career", (onTurn) => playCareer(content, career(), "weak", "kept parts", { weeks: 2, onTurn })],
])("in %s, a reply written from kept parts is the one that a copy of the state would give", (_, play) => {
  let replies = 0;
  play(({ outcome: { state, events } }) => {
    const afresh = JSON.stringify({ ...runOf(structuredClone(state)), events });
    expect(JSON.parse(writeRun(runOf(state), events))).toEqual(JSON.parse(afresh));
    replies++;
  });
  expect(replies).toBeGreaterThan(30);
});
