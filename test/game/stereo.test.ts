import { describe, expect, test } from "vitest";
import { content } from "../../content/index.ts";
import { moves } from "../../shared/game/play.ts";
import { planWeek } from "../../shared/game/week/plan.ts";
import { viewStereo, withBagged } from "../../shared/game/week/stereo.ts";
import { viewWeek } from "../../shared/game/week/view.ts";
import { after, classicDaily, daily, hurry, refusalCode } from "../support/games.ts";

const monday = daily();
const tuesday = hurry(monday, ({ night, nights }) => nights.length === 1 && night?.phase === "rig");
const [tape, otherTape] = monday.plan.stereo.glovebox;
const play = (track, replaces = undefined) => ({ type: "play-track", track, ...(replaces && { replaces }) });

describe("the glovebox", () => {
  test("opens after Monday, gives one of three tapes, and the tape plays that night", () => {
    expect(refusalCode(monday, play(tape))).toBe("unknown-track");
    expect(viewStereo(tuesday).glovebox).toHaveLength(3);
    const taped = after(tuesday, play(tape));
    expect(viewWeek(content, taped).night.sheet.tracks.map(({ id }) => id)).toEqual([tape]);
    expect(refusalCode(taped, play(otherTape))).toBe("unknown-track");
  });

  test("is shut once the night's first pull is made", () => {
    const pull = moves(content, tuesday).find(({ type }) => type === "pull");
    expect(refusalCode(after(tuesday, pull), play(tape))).toBe("stereo-locked");
  });

  test("is not in Classic's van", () => {
    expect(refusalCode(classicDaily(), play(tape))).toBe("no-stereo");
  });
});

describe("records with tracks", () => {
  const byTrack = new Map(
    Object.entries(monday.plan.stereo.sleeves).map(([record, track]) => [track, record]),
  );
  const bag = (week, [, recordId]) =>
    withBagged({ ...week, market: { ...week.market, bag: [...week.market.bag, { recordId }] } }, recordId);
  const bagged = [...byTrack].slice(0, 4);
  const [first, second, third, fourth] = bagged.map(([track]) => track);
  const full = bagged.reduce(bag, tuesday);

  test("go straight into a free slot, and wait once there is none", () => {
    expect(full.stereo.playing).toEqual([first, second, third]);
    expect(viewStereo(full).spare.map(({ id }) => id)).toEqual([fourth]);
  });

  test("take the place of one that is named, which is kept", () => {
    expect(refusalCode(full, play(fourth))).toBe("stereo-full");
    expect(refusalCode(full, play(fourth, "silence"))).toBe("not-playing");
    const swapped = after(full, play(fourth, second));
    expect(swapped.stereo.playing).toEqual([first, fourth, third]);
    expect(viewStereo(swapped).spare.map(({ id }) => id)).toEqual([second]);
  });

  test("change no record, price or ticket", () => {
    const { deck } = content.rigging;
    const stereo = { ...deck.stereo, tracks: deck.stereo.tracks.slice(0, 3), secondSleeveChance: 0 };
    const fewer = { ...content, rigging: { ...content.rigging, deck: { ...deck, stereo } } };
    const plan = planWeek(fewer, { seed: "daily", date: "2026-12-25" });
    expect(plan.stereo.sleeves).not.toEqual(monday.plan.stereo.sleeves);
    expect(plan.market).toEqual(monday.plan.market);
  });
});
