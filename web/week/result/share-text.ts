import grading from "../../../content/review/marks.json" with { type: "json" };
import type { RunOrigin } from "../../../shared/api/runs.ts";
import { numberedTitle } from "../../../shared/core/calendar.ts";
import { counted, dollars, fill } from "../../../shared/core/words.ts";
import type { Mark, Review } from "../../../shared/game/review/schema.ts";
import type { RulesetId, WeekView } from "../../../shared/game/week/schema.ts";
import { extrasIn, lostThePot, squallsOf } from "../strip/results.ts";
import { isCallout, type Unranked } from "../strip/title.ts";

/** Browsers and hosts tidy the slashes and dots out of a path, so a seed that has them goes in the query. */
export function seedPath(typed: string): string {
  const seed = typed.trim();
  return `/s${/\/|^\.+$/.test(seed) ? "?seed=" : "/"}${encodeURIComponent(seed)}`;
}

/** Marks where a seed stops, so that a sentence's full stop cannot join it. */
export function sharedPath(path: string): string {
  if (!/^\/s[/?]/.test(path) || /[?&](night|ruleset)=/.test(path)) return path;
  return path + (path.includes("?") ? "&end" : "/");
}

const WON = "✅";
const SQUALL = "⚡";
const ONE_TOO_MANY = "💥";
const CANCELLED = "➖";

/** A link that also names a ruleset or one night, if it is given them. */
export function pathWith(path: string, ruleset: RulesetId | null, night: number | null = null): string {
  const query = [ruleset && `ruleset=${ruleset}`, night && `night=${night}`].filter(Boolean).join("&");
  return query ? `${path}${path.includes("?") ? "&" : "?"}${query}` : path;
}

/** Where a week, or one night of it, can be played as practice. */
export function practicePath({ date, seed, ruleset, aside }: RunOrigin, night: number | null): string {
  const path = date ? `/p/${date}` : seedPath(seed ?? "");
  return ruleset === "callout" ? pathWith(path, ruleset) : pathWith(path, aside ? ruleset : null, night);
}

/** A date's link is its daily for whoever has yet to play it. */
export function weekPath(origin: RunOrigin): string {
  const { date, night, ruleset, aside } = origin;
  if (date && ruleset === "callout") return `/c/${date}`;
  return date && !night ? pathWith(`/d/${date}`, aside ? ruleset : null) : practicePath(origin, night);
}

export function boardPath(date: string, ofCallout: boolean): string {
  return `/board/${date}${ofCallout ? "?mode=callout" : ""}`;
}

/** What each of these marks means, best first. The first is said in full. `nameOf` gives what stands for it. */
export function keyInWords(
  { strip }: WeekView,
  marks: readonly Mark[],
  nameOf: (mark: { name: string; emoji: string }) => string,
): string {
  const limits = strip ? grading.deckWithin : grading.within;
  return Object.entries(grading.marks)
    .filter(([id]) => marks.some((mark) => mark === id))
    .map(([, mark], index) => `${nameOf(mark)} ${fill(index === 0 ? mark.alone : mark.meaning, limits)}`)
    .join(" · ");
}

/** Whoever is sent the text has not seen the marks before. */
function keyOf(view: WeekView, review: Review | null): string {
  const { nights } = view;
  const marks = nights.flatMap(({ won }, index) => (won ? (review?.nights[index]?.mark ?? []) : "lost"));
  const parts = [
    keyInWords(view, marks, ({ emoji }) => emoji),
    marks.length < nights.length && `${WON} won`,
    nights.some(squallsOf) && `${SQUALL} a squall of overtime`,
    nights.some(lostThePot) && `${ONE_TOO_MANY} one too many`,
    view.broke && `${CANCELLED} broke`,
  ];
  return `(${parts.filter(Boolean).join(" · ")})`;
}

/** Until the review arrives, a night is only won or lost. */
function marksOf({ nights, nightCount, broke }: WeekView, review: Review | null): string {
  const played = nights.map((night, index) => {
    const mark = night.won ? review?.nights[index]?.mark : "lost";
    const overtime = SQUALL.repeat(squallsOf(night)) + (lostThePot(night) ? ONE_TOO_MANY : "");
    return (mark ? grading.marks[mark].emoji : WON) + overtime;
  });
  return [...played, ...Array(broke ? nightCount - played.length : 0).fill(CANCELLED)].join(" ");
}

function haulOf({ nights, bag, onlyNight }: WeekView): string {
  const { saved, offered } = extrasIn(nights);
  const extras = offered > 0 ? [`🎁 ${saved}/${counted(offered, "extra")}`] : [];
  const records = onlyNight ? [] : [`🎟️ ${counted(bag.tickets, "ticket")}`, `💎 ${counted(bag.gems, "gem")}`];
  return [...extras, ...records].join(" · ");
}

interface Timing extends Unranked {
  /** A daily that was finished after its date closed. */
  isLate?: boolean | undefined;
}

/** It names no anchor, fitting, shop or record, nor the par of an open date, so it spoils nothing. */
export function shareText(
  view: WeekView,
  review: Review | null,
  link: string,
  { isClosed, isLate, isAside }: Timing = {},
): string {
  const { mode, date, title, onlyNight, summary } = view;
  const par = (isClosed || !date) && review?.par;
  const kind = [
    isAside && !isCallout(view) && view.ruleset.name,
    mode === "practice" ? "practice" : isLate && "late, unranked",
    onlyNight && !isCallout(view) && `night ${onlyNight}`,
  ]
    .filter(Boolean)
    .join(" ");
  const heading = title
    ? [
        `Second Wind${isCallout(view) ? " Callout" : ""}${date ? "" : ":"} ${numberedTitle(title, date)}`,
        kind,
      ]
    : [["Second Wind", date, kind].filter(Boolean).join(" "), view.catch.name];
  return [
    heading.filter(Boolean).join(" · "),
    marksOf(view, review),
    haulOf(view),
    dollars(summary?.score ?? 0) + (par ? ` (par ${dollars(par)})` : ""),
    keyOf(view, review),
    link,
  ]
    .filter(Boolean)
    .join("\n");
}
