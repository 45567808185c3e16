import { expect, test } from "vitest";
import headlines from "../../../content/help/headlines.json" with { type: "json" };
import { storyOf } from "../../../web/week/result/story.ts";

const MONARO = { id: "monaro", name: "Monaro", pay: 65 };
const CARD = {
  site: "car-yard",
  siteName: "Car yard",
  storm: "storm-des",
  title: "Storm Des",
  extras: [{ id: "esky", name: "esky", pay: 20 }, MONARO],
};

function night({ story, collateral = 0, ...fields } = {}) {
  const told = { extras: [], extrasOffered: 2, stays: [], squalls: 0, ...story };
  return {
    night: 1,
    won: true,
    cause: "held",
    cornersHeld: 4,
    invoice: { collateral },
    story: told,
    ...fields,
  };
}

function callout(fields = {}, wallet = 0) {
  const week = { town: "Mullet Creek", date: "2026-12-25", title: "Storm Des at the car yard", wallet };
  return {
    ...week,
    ruleset: { id: "callout" },
    onlyNight: 1,
    nightCount: 1,
    strip: [CARD],
    nights: [night(fields)],
  };
}

test.each([
  [{}, "Sail holds as Storm Des hits car yard"],
  [{ story: { extras: ["monaro"] } }, "Monaro saved as Storm Des hits car yard"],
  [{ story: { extras: ["monaro", "esky"] } }, "Not a scratch as Storm Des hits car yard"],
  [{ story: { extras: ["wheeled out at the lull"] } }, "Sail holds as Storm Des hits car yard"],
  [{ story: { stays: [1, 2, 3], squalls: 3 } }, "Rigger stares down three squalls at car yard"],
  [{ story: { stays: [1, 2], squalls: 1 }, cornersHeld: 3 }, "One squall too many at car yard"],
  [{ cornersHeld: 3 }, "Three corners enough at car yard"],
  [{ won: false, collateral: 40 }, "Storm Des trashes car yard"],
  [{ won: false, cause: "exposed" }, "Sail survives Storm Des, shelters very little"],
  [{ won: false, cause: "overload" }, "Storm Des takes sail at car yard"],
])("%j makes the headline %s", (fields, headline) => {
  expect(storyOf(callout(fields)).headline).toBe(headline);
});

test("the page has the town, the edition and what was done", () => {
  expect(storyOf(callout({ story: { extras: ["esky"], stays: [1], squalls: 1 } }))).toMatchObject({
    masthead: "The Mullet Creek Squall",
    edition: "Callout No. 359: Storm Des at the car yard",
    standfirst: "A local rigger won the night, saved 1 of 2 extras and lasted 1 squall of overtime.",
    site: "car-yard",
  });
});

test("a week leads with its most newsworthy night, and with going broke above all", () => {
  const jetty = { ...CARD, site: "jetty", siteName: "Oyster jetty" };
  const nights = [night({ won: false, collateral: 9 }), night({ night: 2 })];
  const week = {
    ...callout(),
    ruleset: { id: "standard" },
    onlyNight: null,
    nightCount: 5,
    strip: [jetty, CARD],
    nights,
  };
  expect(storyOf(week)).toMatchObject({ headline: "Storm Des trashes oyster jetty", site: "jetty" });
  expect(storyOf({ ...week, broke: true }).headline).toBe("Rigger goes broke as Storm Des hits car yard");
});

test("the story, from which the picture is drawn, never reads a rig", () => {
  const view = callout({ story: { extras: ["monaro"] } });
  for (const secret of ["rig", "lull", "inspected"])
    Object.defineProperty(view.nights[0], secret, { get: () => expect.unreachable(secret) });
  for (const wallet of headlines.saved.keys())
    expect(storyOf({ ...view, wallet }).headline).toContain("Monaro");
});
