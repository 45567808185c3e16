import { renderHook } from "@testing-library/preact";
import { expect, test } from "vitest";
import { usePlayback } from "../../../web/night/stage/playback.ts";
import { spokenSummary } from "../../../web/night/storm/storm-log.tsx";
import { sceneAt, stormOf } from "../../../web/night/storm/storm-scene.ts";
import { BANK, deckScene, toKnockOff } from "../../rigging/deck-yard.ts";
import { lockIn, played, viewAfter } from "../../rigging/yard.ts";

const storm = stormOf(played(deckScene()));
const oneLeft = { ...storm.timeline.frames[9], holding: [true, false, false, false], loadsKn: [2, 0, 0, 0] };

test("the last corner's rope is drawn no thicker than one of four even ones", () => {
  expect(sceneAt(storm, oneLeft, 9, 0).corners[0].share).toBe(0.25);
});

test("a storm is summed up aloud with the garden's figure that is on screen", () => {
  const timeline = { events: [], frames: [{ ...oneLeft, health: 88.5 }] };
  expect(spokenSummary({ ...storm, timeline }, 88)).toContain("1 corner holding. Garden 88.");
});

test("a storm that is still playing stops when a replay steps on to the dawn", () => {
  const after = (...actions) => viewAfter(deckScene(), lockIn(), ...actions);
  const { result, rerender } = renderHook(usePlayback, { initialProps: after() });
  rerender(after(toKnockOff()));
  expect(result.current.fromStep).toBe(after().timeline.frames.length);
  rerender(after(toKnockOff(), BANK));
  expect(result.current.fromStep).toBeNull();
});
