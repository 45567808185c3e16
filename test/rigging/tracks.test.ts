import { describe, expect, test } from "vitest";
import { bonusFor, bonusOf } from "../../shared/rigging/preview/bonuses.ts";
import { BANK, CAKE, deck, deckScene, HIVE, STAY, toKnockOff, WILD_MS } from "./deck-yard.ts";
import { exactly, lockIn, lull, peakKn, played, square, viewAfter } from "./yard.ts";

const playing = (id, fields = {}) => deckScene({ ...fields, tracks: [id] });

test("there are at least 24, and every crate's genre has two", () => {
  const { tracks, families } = deck.stereo;
  expect(tracks.length).toBeGreaterThanOrEqual(24);
  for (const family of Object.keys(families))
    expect(tracks.filter(({ genre }) => genre === family).length, family).toBeGreaterThanOrEqual(2);
});

test.each(deck.stereo.tracks)("$name's blurb quotes the dollars that it pays", (track) => {
  const { pay, most } = bonusOf(track) ?? {};
  const quoted = [...track.blurb.matchAll(/\$(\d+)/g)].map(([, dollars]) => Number(dollars));
  const paid = [pay && Math.ceil(pay), most, ...track.bends.flatMap(({ pots = [] }) => pots)];
  expect(paid).toEqual(expect.arrayContaining(quoted));
  if (pay > 1) expect(quoted).toContain(pay);
});

describe("a bonus", () => {
  test("counts what it says, above its mark and up to its cap", () => {
    const track = { bends: [{ effect: "bonus", per: "health", pay: 2, over: 70, most: 50 }] };
    expect([60, 80, 100].map((health) => bonusFor(track, { health }).pay)).toEqual([0, 20, 50]);
  });

  test("is paid on a won night only", () => {
    const { pay } = bonusOf(deck.stereo.tracks.find(({ id }) => id === "high-ceilings"));
    expect(played(playing("high-ceilings")).result.invoice.tracks).toBe(2 * pay);
    expect(played(playing("high-ceilings"), square(), lull({ kind: "cut" })).result.invoice.tracks).toBe(0);
  });

  test("for a full house needs every extra", () => {
    const paid = (extras) => played(playing("full-house", { yard: { extras } })).result.invoice.tracks;
    expect([paid([CAKE]), paid([CAKE, HIVE])]).toEqual([CAKE.pay, 0]);
  });
});

describe("a bent rule holds in the storm", () => {
  test("Cheap Steel's carabiners last a blow that plain ones do not", () => {
    const held = (context) => played(context, square({ fitting: "carabiner" })).result.cornersHeld;
    expect(held(deckScene())).toBeLessThan(4);
    expect(held(playing("cheap-steel"))).toBe(4);
  });

  test("Hold On to Me props up a weak anchor", () => {
    const anchors = { A: { ratingKn: exactly(0.5) } };
    expect(played(deckScene({ anchors })).result.cornersHeld).toBeLessThan(4);
    expect(played(playing("hold-on-me", { anchors })).result.cornersHeld).toBe(4);
  });

  test("Drum Machine eases tight cloth, and no other", () => {
    const loadKn = (context, tension) => peakKn(played(context, square({ tension })));
    expect(loadKn(playing("drum-machine"), "tight")).toBeLessThan(loadKn(deckScene(), "tight"));
    expect(loadKn(playing("drum-machine"), "firm")).toBe(loadKn(deckScene(), "firm"));
  });

  test.each([
    [
      ["last-drinks", "soft-landing"],
      [60, 140, 260],
    ],
    [
      ["take-two", "soft-landing"],
      [60, 90, 250],
    ],
  ])("%s together pay each rung's best pot, in either order", (ids, pots) => {
    for (const tracks of [ids, ids.toReversed()])
      expect(viewAfter(deckScene({ tracks })).sheet.stakes).toMatchObject({ pots, potKept: 1 });
  });

  test("The Roadie adds one anchor", () => {
    const ids = (context) => viewAfter(context).sheet.yard.anchors.map(({ id }) => id);
    expect(ids(playing("the-roadie"))).toEqual([...ids(deckScene()), "R"]);
  });

  test("Radar shows the next squall's gust, and Soft Landing keeps the pot", () => {
    expect(viewAfter(playing("radar-love"), lockIn(), toKnockOff(), STAY).knockOff.gustMs).toEqual(
      exactly(21),
    );
    const cushioned = playing("soft-landing", { squallsMs: [20, 21, WILD_MS] });
    expect(viewAfter(cushioned, lockIn(), toKnockOff(), STAY, STAY, STAY).result.invoice.overtime).toBe(90);
  });

  test("Take Two allows a move at the lull and another at knock-off", () => {
    const go = (tension) => ({ kind: "tension", tension });
    const actions = [lockIn(), toKnockOff(go("tight")), { type: "stay", move: go("slack") }, BANK];
    expect(viewAfter(playing("take-two"), ...actions).result.story.stays).toEqual([go("slack")]);
  });
});
