import { describe, expect, test } from "vitest";
import { content } from "../../content/index.ts";
import { byId } from "../../shared/core/lists.ts";
import { unwrap } from "../../shared/core/result.ts";
import { trackOn } from "../../shared/game/career/stereo.ts";
import { apply, view } from "../../shared/game/play.ts";
import { bonusFor } from "../../shared/rigging/preview/bonuses.ts";
import { withTracks } from "../../shared/rigging/tracks.ts";
import { after, career, daily, hurry, leaveDepot, refusalCode, withProgress } from "../support/games.ts";

const { stereo: rules, regulars } = content.career.seasons;

function record(genre, art = 0, fields = {}) {
  return {
    ...{ id: `${genre} ${art}`, guide: { low: 8, high: 24 }, worth: 16, day: 1, town: "Town", shop: "Shop" },
    ...{
      paid: 12,
      ticket: null,
      gem: false,
      origin: "career",
      foundOn: "2033-01-04",
      status: "kept",
      soldFor: null,
    },
    record: { artist: "Artist", title: "Title", genre, label: "Label", year: 1980, design: "x", art },
    ...fields,
  };
}

const loading = (find, replaces) => [{ type: "load-record", findId: find.id, replaces }, [find]];
const load = (state, find, replaces) => unwrap(apply(content, state, ...loading(find, replaces))).state;
const playing = (state) => view(content, state).season.stereo.loaded.map(({ track }) => track.id);
const depot = career({ weekNumber: 2 });

describe("what a record plays", () => {
  test("every genre that a shop or a port stocks has two tracks, which its sleeves share", () => {
    const genres = [...content.sale.records.genres, ...content.sale.sealed.ports.map(({ genre }) => genre)];
    const ids = genres.flatMap(({ name }) => [0, 1].map((art) => trackOn(content, record(name, art)).id));
    expect(new Set(ids).size).toBe(2 * genres.length);
  });

  test.each([
    ["Soul", 2 * (90 - 62), 4 * (90 - 62)],
    ["Metal", undefined, 36],
  ])("a %s gem is louder: its bonus of %s is %i", (genre, ...pays) => {
    const payOf = (gem) => bonusFor(trackOn(content, record(genre, 0, { gem })), { health: 90 })?.pay;
    expect([false, true].map(payOf)).toEqual(pays);
  });

  const job = daily().plan.jobs.find(({ secret }) => secret.turn);
  test.each([
    ["long-day", ({ rules: own }) => own.pulls, null],
    ["soft-touchdown", ({ posting }) => posting.yard.breakables, []],
    ["make-do", ({ posting }) => posting.terms.refundShare, 1],
    ["no-surprises", ({ posting, secret }) => posting.turn ?? secret.turn, undefined],
    ["belt-and-braces", ({ posting }) => posting.yard.anchors.filter(({ doubt }) => doubt), []],
    ["spin-gravity", ({ posting }) => posting.forecast.slant, job.posting.forecast.slant / 2],
    ["four-hundred-years", ({ posting }) => posting.stakes.pots, [60, 180, 420]],
    ["try-rigging-this", ({ posting }) => posting.terms.fee, Math.round(1.5 * job.posting.terms.fee)],
  ])("the pressing %s breaks a rule", (id, read, broken) => {
    expect(read(job)).not.toEqual(broken);
    expect(read(withTracks(job, [byId(rules.pressings, id)]))).toEqual(broken);
  });
});

describe("loading it", () => {
  const [surf, dub, jazz, punk] = ["Surf", "Dub", "Jazz", "Punk"].map((genre) => record(genre));
  const full = [surf, dub, jazz].reduce((state, find) => load(state, find), depot);

  test("a fourth record must say which it replaces, unless it is another copy", () => {
    expect(refusalCode(full, ...loading(punk))).toBe("stereo-full");
    expect(playing(load(full, punk, "low-end"))).toEqual(["paddling-pool", "on-the-edge", "take-two"]);
    expect(playing(load(full, record("Surf", 2)))).toEqual(playing(full));
  });

  test.each([
    ["worn-out", { plays: rules.weeks }],
    ["not-on-the-shelf", { status: "sold" }],
    ["not-on-the-shelf", { status: "at-auction" }],
  ])("it is refused as %s for %j", (code, fields) => {
    expect(refusalCode(depot, ...loading(record("Surf", 0, fields)))).toBe(code);
  });

  test("there is room for one tape", () => {
    const tapes = regulars.map(({ keepsake }) => keepsake).filter(({ gives }) => gives.kind === "tape");
    const [first, second] = tapes.map(({ id }) => ({ type: "load-tape", track: id }));
    expect(refusalCode(depot, first)).toBe("unknown-track");
    const owner = withProgress(depot, { perkIds: tapes.map(({ id }) => id) });
    expect(playing(after(owner, first, second))).toEqual([second.track]);
  });

  test("a record that is sold leaves it", () => {
    const sold = unwrap(apply(content, full, { type: "sell-record", findId: dub.id }, [dub])).state;
    expect(playing(sold)).toEqual(["paddling-pool", "take-two"]);
  });

  test("a record plays all week, and after its third goes back to the shelf", () => {
    const loaded = load(load(depot, surf), { ...dub, plays: 2 });
    const finds = [];
    const monday = hurry(
      loaded,
      ({ week }) => week?.night,
      ({ outcome }) => finds.push(...outcome.finds),
    );
    expect(finds).toMatchObject([{ plays: 1 }, { plays: 3, status: "kept" }]);
    expect(view(content, monday).week.night.sheet.tracks.map(({ id }) => id)).toEqual(playing(loaded));
    expect(refusalCode(monday, ...loading(jazz))).toBe("stereo-locked");
    expect(playing(hurry(monday, ({ week }) => !week))).toEqual(["paddling-pool"]);
  });

  test("the Classic first week wears nothing", () => {
    expect(leaveDepot(load(career(), surf)).progress.stereo[0].find.plays).toBeUndefined();
  });
});
