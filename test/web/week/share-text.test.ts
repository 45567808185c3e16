import { expect, test } from "vitest";
import { FIRST_DAILY } from "../../../shared/core/calendar.ts";
import { withoutPunctuation } from "../../../shared/core/links.ts";
import { seedPath, sharedPath, shareText, weekPath } from "../../../web/week/result/share-text.ts";

const night = (won, overtime = 0) => ({ won, invoice: { overtime } });
const view = {
  mode: "daily",
  date: "2026-12-25",
  catch: { name: "Two beds" },
  onlyNight: null,
  nightCount: 5,
  broke: false,
  nights: [night(true), night(true, 30), night(true), night(true), night(false)],
  bag: { tickets: 3, gems: 1 },
  summary: { score: 512 },
};
const review = { par: 640, nights: ["best", "close", "fair", "rough", "lost"].map((mark) => ({ mark })) };

test("the text is the catch, a mark a night, the haul, the score, a key and the link", () => {
  expect(shareText(view, review, "LINK").split("\n")).toEqual([
    "Second Wind 2026-12-25 · Two beds",
    "⭐ 🟩⚡ 🟡 🔶 ❌",
    "🎟️ 3 tickets · 💎 1 gem",
    "$512",
    "(⭐ won, within $3 of the best rig · 🟩 within $12 · 🟡 within $30 · 🔶 won, from further off · ❌ the night was lost · ⚡ a squall of overtime)",
    "LINK",
  ]);
});

test("a Standard week is shared by its title, with each squall and the extras", () => {
  const told = (squalls, stays, extras) => ({
    won: true,
    story: { squalls, stays: Array(stays).fill({}), extras, extrasOffered: 2 },
  });
  const nights = [told(0, 0, []), told(3, 3, ["cake", "hive"]), told(1, 2, ["dog"])];
  expect(
    shareText(
      { ...view, date: FIRST_DAILY, title: "The Wedding", ruleset: { id: "standard" }, strip: [], nights },
      review,
      "LINK",
    ).split("\n"),
  ).toEqual([
    "Second Wind No. 1: The Wedding",
    "⭐ 🟩⚡⚡⚡ 🟡⚡💥",
    "🎁 3/6 extras · 🎟️ 3 tickets · 💎 1 gem",
    "$512",
    "(⭐ won, within $10 of the best rig · 🟩 within $35 · 🟡 within $80 · ⚡ a squall of overtime · 💥 one too many)",
    "LINK",
  ]);
});

test("without a review the nights are won, lost or cancelled, and practice says so", () => {
  const broke = { ...view, mode: "practice", broke: true, nights: [night(true), night(false)] };
  const [title, marks, , score] = shareText(broke, null, "LINK").split("\n");
  expect([title, marks, score]).toEqual([
    "Second Wind 2026-12-25 practice · Two beds",
    "✅ ❌ ➖ ➖ ➖",
    "$512",
  ]);
});

test.each([
  [{ date: "2026-12-25", seed: null, night: null }, "/d/2026-12-25"],
  [{ date: "2026-12-25", seed: null, night: 3 }, "/p/2026-12-25?night=3"],
  [{ date: null, seed: "a/b?", night: 2 }, "/s?seed=a%2Fb%3F&night=2"],
  [{ date: null, seed: "galah", night: null }, "/s/galah"],
  [{ date: "2026-12-25", night: null, ruleset: "classic", aside: true }, "/d/2026-12-25?ruleset=classic"],
  [{ seed: "galah", night: 2, ruleset: "classic", aside: true }, "/s/galah?ruleset=classic&night=2"],
])("%o is linked as %s", (origin, path) => {
  expect(weekPath(origin)).toBe(path);
});

test.each([
  ["an open date's practice", { mode: "practice" }, {}, "$512"],
  ["a closed date", {}, { isClosed: true }, "$512 (par $640)"],
  ["a typed seed", { mode: "practice", date: null }, {}, "$512 (par $640)"],
])("the score of %s has par only if anyone may know it", (_, changes, timing, line) => {
  expect(shareText({ ...view, ...changes }, review, "LINK", timing).split("\n")[3]).toBe(line);
});

test("a daily that was finished after the close says so", () => {
  expect(shareText(view, review, "LINK", { isClosed: true, isLate: true })).toMatch(
    /^Second Wind 2026-12-25 late, unranked · /,
  );
});

test.each([
  "/",
  "/career",
  "/d/2026-12-25",
  "/p/2026-12-25?night=3",
  "/s/galah?ruleset=classic",
  "/r/0123456789abcd",
  ...["galah", "etc.", "(why?)", "a/b.", "..."].map((seed) => sharedPath(seedPath(seed))),
])("the link %s survives the end of a sentence", (path) => {
  for (const end of ["", ".", ",", ")", "].", '"', "'", "”.", ">", "!", "…", "。"]) {
    const { pathname, search } = new URL(`https://game.test${path}${end}`);
    expect(withoutPunctuation(pathname + search)).toBe(path);
  }
});

test.each(["/s/etc.", "/s/a/b.", "/s?seed=a%2Fb.", "/s/caf%C3%A9", "/collection?q=%22live%22"])(
  "%s keeps its end, which somebody typed",
  (path) => expect(withoutPunctuation(path)).toBe(path),
);
