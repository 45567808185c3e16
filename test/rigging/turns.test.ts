import { expect, test } from "vitest";
import { byId } from "../../shared/core/lists.ts";
import { CAKE, deckScene } from "./deck-yard.ts";
import { lockIn, lull, peakKn, played, refusalOf, square, viewAfter } from "./yard.ts";

const atLull = (turn) => viewAfter(deckScene({ turn }), lockIn());
const retie = (anchor, to) => lull({ kind: "retie", anchor, to, high: true });
const BRANCH = { kind: "branch", towardDeg: 45 };

test("a lull with no turn has none to show", () => {
  expect(atLull(undefined).lull.turn).toBeUndefined();
});

test("a branch takes the corner on its side, and a re-tie puts the sail back up for nothing", () => {
  expect(atLull(BRANCH).lull.turn).toMatchObject({ kind: "branch", anchor: "C" });
  const ridden = played(deckScene({ turn: BRANCH })).result;
  const retied = played(deckScene({ turn: BRANCH }), square(), retie("C", "F")).result;
  expect([ridden.cornersHeld, retied.cornersHeld]).toEqual([3, 4]);
  expect(retied.health).toBeGreaterThan(ridden.health);
  expect(retied.invoice.spent).toBe(ridden.invoice.spent);
});

test("a night lost to a branch says so, and looks back on it", () => {
  const { result, report } = played(deckScene({ turn: BRANCH, storm: { harm: 2.2 } }));
  expect(result).toMatchObject({ won: false, cause: "exposed" });
  expect(report).toMatchObject({
    headline: "The branch did it",
    verdict: expect.stringMatching(/^A branch took/),
  });
});

test("the anchor that worked hardest comes loose, and then holds little more than it has taken", () => {
  const view = atLull({ kind: "loose", factor: 1.05 });
  const { anchor } = view.lull.turn;
  expect(peakKn(view, anchor)).toBe(Math.max(...[..."ABCD"].map((id) => peakKn(view, id))));
  const { ratingKn } = byId(view.sheet.yard.anchors, anchor);
  expect(ratingKn.high / peakKn(view, anchor)).toBeCloseTo(1.07, 1);
});

test("a wind that backs blows the second half from elsewhere", () => {
  const lastBearing = (turn) => played(deckScene({ turn })).timeline.frames.at(-1).fromDeg;
  expect(lastBearing({ kind: "backs", veerDeg: -70 }) - lastBearing(undefined)).toBeCloseTo(-70, -1);
});

test("an extra that is wheeled out is not on the first sheet, and pays if the second blow finds it sheltered", () => {
  const context = deckScene({ turn: { kind: "extra", extra: CAKE } });
  expect(viewAfter(context).sheet.yard.extras ?? []).toEqual([]);
  expect(viewAfter(context, lockIn()).sheet.yard.extras).toEqual([CAKE]);
  expect(played(context).result.invoice.extras).toBe(CAKE.pay);
});

test.each([
  ["an anchor that is in use", "B"],
  ["one that would dent the sail", "E"],
])("a corner cannot be re-tied to %s", (_, to) => {
  expect(refusalOf(deckScene(), lockIn(), retie("C", to))).toBe("no-retie");
});
