import { expect, test } from "vitest";
import { shareText, weekPath } from "../../../web/week/result/share-text.ts";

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

test("the text is the catch, a mark a night, the haul, the score and the link", () => {
  expect(shareText(view, review, "LINK").split("\n")).toEqual([
    "Second Wind 2026-12-25 · Two beds",
    "⭐ 🟩⚡ 🟡 🔶 ❌",
    "🎟️ 3 tickets · 💎 1 gem",
    "$512 (par $640)",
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
])("%o is linked as %s", (origin, path) => {
  expect(weekPath(origin)).toBe(path);
});
