import { describe, expect, test } from "vitest";
import { sumBy } from "../../shared/core/lists.ts";
import { ladderPays } from "../../shared/rigging/preview/ladder.ts";
import { BANK, CAKE, deck, deckScene, HIVE, STAY, toKnockOff, WILD_MS } from "./deck-yard.ts";
import { lockIn, lull, OVERTIME, played, refusalOf, square, viewAfter } from "./yard.ts";

const climb = (context, ...actions) => viewAfter(context, lockIn(), toKnockOff(), ...actions);

describe("the ladder", () => {
  test.each([
    [[BANK], 0],
    [[STAY, BANK], 30],
    [[STAY, STAY, BANK], 90],
    [[STAY, STAY, STAY], 210],
  ])("%j pays a pot of $%i", (actions, overtime) => {
    expect(climb(deckScene(), ...actions).result).toMatchObject({ won: true, invoice: { overtime } });
  });

  test("a lost corner costs the pot and its fitting, and the job stays won", () => {
    const context = deckScene({ squallsMs: [20, 21, WILD_MS] });
    const [banked, spilled] = [climb(context, BANK).result, climb(context, STAY, STAY, STAY).result];
    expect(spilled).toMatchObject({
      won: true,
      cornersHeld: 3,
      health: banked.health,
      story: { squalls: 2 },
    });
    expect(spilled.invoice).toMatchObject({ overtime: 0, pay: banked.invoice.pay - 15 });
  });

  test("a client that never asks for it meets no knock-off, and its overtime is one squall", () => {
    expect(played(deckScene()).phase).toBe("invoice");
    expect(played(deckScene(), square(), OVERTIME).result.invoice.overtime).toBe(30);
    expect(refusalOf(deckScene(), lockIn(), STAY)).toBe("wrong-phase");
  });

  test("a lost job has no knock-off", () => {
    expect(viewAfter(deckScene(), lockIn(), toKnockOff({ kind: "cut" })).phase).toBe("invoice");
  });

  test("the odds are in words, and each corner's range holds the load that comes", () => {
    const { knockOff, timeline } = climb(deckScene({ squallsMs: [30, 31, 32] }));
    const squall = climb(deckScene({ squallsMs: [30, 31, 32] }), STAY).timeline.frames.slice(
      timeline.frames.length,
    );
    knockOff.stays[0].corners.forEach(({ loadKn }, index) => {
      const peakKn = Math.max(...squall.map(({ loadsKn }) => loadsKn[index]));
      expect(peakKn).toBeGreaterThan(loadKn.low);
      expect(peakKn).toBeLessThan(loadKn.high);
    });
    expect(climb(deckScene()).knockOff.stays[0].odds).toBe("Very likely");
    expect(climb(deckScene({ squallsMs: [WILD_MS, 20, 20] })).knockOff.stays[0].odds).toBe("A long shot");
  });

  test("the night's one move may be kept for it, but not made twice or across the yard", () => {
    const slacken = { kind: "tension", tension: "slack" };
    const stay = (move) => ({ type: "stay", move });
    expect(climb(deckScene(), stay(slacken)).knockOff).toMatchObject({
      movesLeft: 0,
      rig: { tension: "slack" },
    });
    const lower = stay({ kind: "retie", anchor: "A", to: "A", high: false });
    expect(refusalOf(deckScene(), lockIn(), toKnockOff(slacken), lower)).toBe("no-moves-left");
    const across = stay({ kind: "retie", anchor: "C", to: "F", high: true });
    expect(refusalOf(deckScene(), lockIn(), toKnockOff(), across)).toBe("no-retie");
  });

  test("is worth each pot by the chance of reaching it, less what a fall would cost", () => {
    expect(ladderPays(deck.stakes, [1, 0.5, 0.5], 10)).toEqual([0, 30, 40, 45]);
  });
});

describe("extras", () => {
  const context = deckScene({ yard: { extras: [CAKE, HIVE] } });

  test("one that is sheltered pays its tag, one that is not pays nothing, and the lines add up", () => {
    const { result, report } = played(context);
    expect(result).toMatchObject({ invoice: { extras: 35 }, story: { extras: ["cake"], extrasOffered: 2 } });
    expect(sumBy(report.lines, ({ amount }) => amount ?? 0)).toBe(result.invoice.pay);
  });

  test("none pays on a lost night", () => {
    expect(played(context, square(), lull({ kind: "cut" })).result.invoice.extras).toBe(0);
  });

  test.each([
    ["clear of", 0, 40],
    ["under", 5, 0],
  ])("a clearway %s the cloth at x = %i pays $%i", (_, x, extras) => {
    const clearway = { name: "aisle", pay: 40, x, y: 0, widthM: 1, depthM: 3 };
    expect(played(deckScene({ yard: { clearway } })).result.invoice.extras).toBe(extras);
  });
});
