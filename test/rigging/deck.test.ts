import { describe, expect, test } from "vitest";
import { content } from "../../content/index.ts";
import { range } from "../../shared/core/lists.ts";
import { planWeek } from "../../shared/game/week/plan.ts";
import { viewDeckPart } from "../../shared/game/week/view.ts";
import { hashPlay, startWeek, view } from "../../shared/index.ts";
import { bookWeek } from "../../shared/rigging/deck/deal.ts";
import { drawSite, revisited } from "../../shared/rigging/deck/site.ts";
import { combined } from "../../shared/rigging/generator/conditions.ts";
import { SiteCard } from "../../shared/rigging/schema/deck.ts";
import { shapesOf } from "../../shared/rigging/shapes.ts";
import { deck } from "./deck-yard.ts";

test("a site's card is refused if two of its breakables are of one kind", () => {
  const [site] = deck.sites;
  const breakables = [...site.breakables, { ...site.breakables[0], name: "another" }];
  expect(SiteCard.safeParse(site).success).toBe(true);
  expect(SiteCard.safeParse({ ...site, breakables }).error.issues).toMatchObject([
    { path: ["breakables"], message: "no two breakables may be of the same kind" },
  ]);
});

test("a backyard's line about its clothes hoist goes when the hoist does", () => {
  const [card] = deck.sites;
  const visits = range(60).map((visit) => {
    const { yard } = revisited(
      content.rigging,
      drawSite(content.rigging, card, combined([]), `${visit}`),
      `${visit}`,
    );
    return `${yard.anchors.some(({ look }) => look === "hoist")}: ${yard.twist}`;
  });
  expect(new Set(visits)).toEqual(new Set([`true: ${card.idea}`, "false: undefined"]));
});

describe("a year of bookings", () => {
  const weeks = range(366).map((day) => bookWeek(deck, `year-${day}`, 20_819 + day));

  test("each week is five different storms that climb, at three or more sites, with two turns", () => {
    for (const week of weeks) {
      expect(week.map(({ storm }) => storm.tier)).toEqual([1, 2, 2, 3, 4]);
      expect(new Set(week.map(({ storm }) => storm)).size).toBe(5);
      expect(new Set(week.map(({ site }) => site)).size).toBeGreaterThanOrEqual(3);
      expect(week.filter(({ turn }) => turn)).toHaveLength(2);
    }
  });

  const fridays = weeks.map((week) => week[4]);
  const soonestAgain = (cards) =>
    Math.min(...cards.map((card, day) => cards.indexOf(card, day + 1) - day).filter((days) => days > 0));

  test("Friday can be saved", () => {
    expect(fridays.filter(({ storm }) => storm.beyondSaving)).toEqual([]);
  });

  test("a headline site stays away for at least nine days, and an occasion for thirty-nine", () => {
    expect(soonestAgain(fridays.map(({ site }) => site))).toBeGreaterThanOrEqual(9);
    // A site need have no occasions.
    const titles = fridays.map(({ occasion }, day) => occasion?.title ?? day);
    expect(soonestAgain(titles)).toBeGreaterThanOrEqual(39);
    expect(soonestAgain(titles)).toBeLessThan(weeks.length);
  });

  test("Friday's storm stays away for at least three days, and each comes to every site", () => {
    expect(soonestAgain(fridays.map(({ storm }) => storm))).toBeGreaterThanOrEqual(3);
    const pairings = new Set(fridays.map(({ site, storm }) => `${site.id} ${storm.id}`));
    expect(pairings.size).toBe(deck.sites.length * new Set(fridays.map(({ storm }) => storm)).size);
  });

  test("two dates running share fewer sites than chance would have them", () => {
    const sharedBy = (year) =>
      year.slice(1).flatMap((week, day) => {
        const before = year[day].map(({ site }) => site);
        return [...new Set(week.map(({ site }) => site))].filter((site) => before.includes(site));
      }).length;
    const undated = range(366).map((day) => bookWeek(deck, `year-${day}`, null));
    expect(sharedBy(weeks)).toBeLessThan(0.7 * sharedBy(undated));
  });

  test.each([0, 1, 3, 4])(
    "night %i, counting from 0, never has the same storm two dates running",
    (night) => {
      expect(weeks.filter((week, day) => week[night].storm === weeks[day - 1]?.[night].storm)).toEqual([]);
    },
  );

  test("every card is played", () => {
    const played = (part) => new Set(weeks.flat().map((booking) => booking[part])).size;
    expect([played("site"), played("storm")]).toEqual([deck.sites.length, deck.storms.length]);
  });
});

describe.each(["one", "two", "three"])("the week dealt from the seed %s", (seed) => {
  const plan = planWeek(content, { seed, date: null });
  const { jobs, title } = plan;
  const yards = jobs.map(({ posting }) => posting.yard);
  const occasion = deck.occasions[yards[4].site].find((occasion) => occasion.title === title);

  test("is named for an occasion at Friday's site, whose client signs every sheet there", () => {
    const { client, brief } = occasion;
    const atTheSite = jobs.filter(({ posting }) => posting.yard.site === yards[4].site);
    expect(atTheSite.map(({ posting }) => posting.client)).toEqual(atTheSite.map(() => client));
    expect(jobs[4].posting.brief).toContain(brief.replace("{crop}", yards[4].beds[0].crop));
  });

  test("says what is at stake from Monday, and how it turned out only when it is done", () => {
    const monday = startWeek(content, plan, { mode: "practice" });
    const premise = occasion.premise.replace("{crop}", yards[4].beds[0].crop);
    expect(view(content, monday).occasion).toEqual({ premise });
    const ending = (change) => viewDeckPart({ ...monday, phase: "done", ...change }).occasion.ending;
    expect(ending({ nights: [{ night: 5, won: true }] })).toBe(occasion.saved);
    expect(ending({ nights: [{ night: 5, won: false }] })).toBe(occasion.lost);
    expect(ending({ nights: [{ night: 2, won: false }], broke: true })).toBe(occasion.lost);
    expect(ending({ nights: [{ night: 2, won: true }], onlyNight: 2 })).toBeUndefined();
  });

  test("is the same every time", () => {
    expect(planWeek(content, { seed, date: null }).jobs).toEqual(jobs);
  });

  test("has one extra on Monday and up to three after, and several sails to choose from", () => {
    expect(yards[0].extras).toHaveLength(1);
    for (const yard of yards) {
      expect(yard.extras.length).toBeLessThanOrEqual(3);
      expect(shapesOf(yard).length).toBeGreaterThan(10);
    }
  });

  test("has changed a site's anchors by its second visit", () => {
    const again = yards.find((yard, night) => yards.slice(0, night).some(({ site }) => site === yard.site));
    const places = ({ anchors }) => anchors.map(({ id, x, y }) => [id, x, y]);
    expect(places(again)).not.toEqual(places(yards.find(({ site }) => site === again.site)));
  });
});

test("every occasion is at a site of the deck, and a site that has none gives the week its own title", () => {
  expect(deck.sites.map(({ id }) => id)).toEqual(expect.arrayContaining(Object.keys(deck.occasions)));
  const plain = { ...content, rigging: { ...content.rigging, deck: { ...deck, occasions: {} } } };
  const { title, occasion, jobs } = planWeek(plain, { seed: "one", date: null });
  expect(title).toBe(deck.sites.find(({ id }) => id === jobs[4].posting.yard.site).title);
  expect(occasion).toBeUndefined();
  expect(hashPlay(plain)).toBe(hashPlay(content));
});
