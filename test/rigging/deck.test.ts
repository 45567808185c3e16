import { describe, expect, test } from "vitest";
import { content } from "../../content/index.ts";
import { range } from "../../shared/core/lists.ts";
import { planWeek } from "../../shared/game/week/plan.ts";
import { bookWeek } from "../../shared/rigging/deck/deal.ts";
import { shapesOf } from "../../shared/rigging/shapes.ts";
import { deck } from "./deck-yard.ts";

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

  test("Friday can be saved, and is at another site than the day before's", () => {
    const fridays = weeks.map((week) => week[4]);
    expect(fridays.filter(({ storm }) => storm.beyondSaving)).toEqual([]);
    expect(fridays.filter(({ site }, day) => site === fridays[day - 1]?.site)).toEqual([]);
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
  const { jobs, title } = planWeek(content, { seed, date: null });
  const yards = jobs.map(({ posting }) => posting.yard);

  test("is named for Friday's site, and is the same every time", () => {
    expect(title).toBe(deck.sites.find(({ id }) => id === yards[4].site).title);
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
