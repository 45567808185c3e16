import { expect, test } from "vitest";
import { content } from "../../content/index.ts";
import { playWeek } from "../../shared/bots/play.ts";
import { dayOfDate } from "../../shared/core/calendar.ts";
import { byId, range } from "../../shared/core/lists.ts";
import { moves, scoreOf, view } from "../../shared/game/play.ts";
import { startWeek } from "../../shared/game/week/days.ts";
import { planWeek } from "../../shared/game/week/plan.ts";
import { calloutCards, dealCallout } from "../../shared/rigging/deck/callout.ts";
import { daily, refusalCode } from "../support/games.ts";

const { deck } = content.rigging;
const MONDAY = dayOfDate("2027-01-04");

function callout(seed = "daily", date = "2026-12-25") {
  return startWeek(content, planWeek(content, { seed, date, ruleset: "callout" }), { mode: "callout" });
}

const arrival = callout();

test("it is one night with extras, a ladder and one track playing, and no sale or glovebox", () => {
  const seen = view(content, arrival);
  expect(seen).toMatchObject({ mode: "callout", nightCount: 1, saleDay: null, wallet: deck.callout.float });
  expect(seen.stereo).toMatchObject({ playing: [{}], spare: [], glovebox: [], hasTapeToCome: false });
  expect(seen.night.sheet.stakes.pots).toHaveLength(3);
  expect(seen.night.sheet.tracks).toEqual(seen.stereo.playing);
  expect(seen.night.sheet.yard.extras.length).toBeGreaterThan(1);
  expect(seen.night.pullsLeft).toBe(content.rigging.rules.pulls);
  expect(refusalCode(arrival, { type: "play-track", track: "full-house" })).toBe("unknown-track");
});

test("its score is the float and what the night made", () => {
  const done = playWeek(content, arrival, "weak", "bot");
  const [{ invoice, story }] = done.nights;
  expect(done.nights).toHaveLength(1);
  expect(story.tracks).toEqual([arrival.plan.callout.track]);
  expect(scoreOf(content, done)).toBe(Math.max(0, deck.callout.float + invoice.pay - invoice.spent));
});

test("a date's cards need no seed, climb in tier from Monday, and never repeat the day before's", () => {
  const days = range(28).map((day) => calloutCards(deck, `seed ${day}`, MONDAY + day));
  expect(days).toEqual(range(28).map((day) => calloutCards(deck, "", MONDAY + day)));
  expect(days.slice(0, 7).map(({ storm }) => storm.tier)).toEqual([2, 2, 2, 3, 3, 4, 4]);
  expect(new Set(days.map(({ site }) => site.id)).size).toBe(deck.sites.length);
  expect(
    days.filter(({ site, storm }, day) => site === days[day - 1]?.site || storm === days[day - 1]?.storm),
  ).toEqual([]);
  expect(days.filter(({ storm }) => storm.beyondSaving)).toEqual([]);
});

test("its track is one that has something to work on", () => {
  const only = (...ids) => ({
    ...deck.stereo,
    tracks: deck.stereo.tracks.filter(({ id }) => ids.includes(id)),
  });
  const cards = {
    day: deck.callout.days[0],
    site: byId(deck.sites, "spaceport"),
    storm: byId(deck.storms, "dust-storm"),
  };
  const rigging = {
    ...content.rigging,
    deck: { ...deck, stereo: only("old-gum-tree", "paddling-pool", "full-house") },
  };
  expect(range(5).map((seed) => dealCallout(rigging, `${seed}`, cards).track.id)).toEqual(
    Array(5).fill("full-house"),
  );
});

test("it shares no yard, storm or town's draw with its date's week, and is the same whatever that week is", () => {
  const { plan } = daily();
  const [job] = arrival.plan.jobs;
  expect(plan.jobs.map(({ secret }) => secret.storm.gustSeed)).not.toContain(job.secret.storm.gustSeed);
  expect(plan.jobs.map(({ posting }) => posting.yard.anchors)).not.toContainEqual(job.posting.yard.anchors);
  expect(arrival.plan.market.tag).not.toBe(plan.market.tag);
  const otherWeek = {
    ...content,
    rigging: { ...content.rigging, deck: { ...deck, slots: deck.slots.slice(2), rounds: ["ABC"] } },
  };
  expect(planWeek(otherWeek, { seed: "daily", date: "2026-12-25", ruleset: "callout" })).toEqual(
    arrival.plan,
  );
  expect(callout("another").plan.jobs).not.toEqual(arrival.plan.jobs);
});

test("nothing shown before lock-in depends on its storm or on what a doubtful anchor holds", () => {
  const [job] = arrival.plan.jobs;
  const { storm, ratingsKn } = job.secret;
  const secret = {
    ...job.secret,
    storm: { ...storm, gustSeed: storm.gustSeed + 1, laterSquallsMs: [1, 99] },
    ratingsKn: Object.fromEntries(Object.keys(ratingsKn).map((id) => [id, 0.1])),
  };
  const other = { ...arrival, plan: { ...arrival.plan, jobs: [{ ...job, secret }] } };
  expect([view(content, other), moves(content, other)]).toEqual([
    view(content, arrival),
    moves(content, arrival),
  ]);
});
