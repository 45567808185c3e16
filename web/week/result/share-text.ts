import grading from "../../../content/review/marks.json" with { type: "json" };
import type { RunOrigin } from "../../../shared/api/runs.ts";
import { counted, dollars } from "../../../shared/core/words.ts";
import type { Review } from "../../../shared/game/review/schema.ts";
import type { WeekView } from "../../../shared/game/week/schema.ts";

/** Browsers and hosts tidy the slashes and dots out of a path, so a seed that has them goes in the query. */
export function seedPath(typed: string): string {
  const seed = typed.trim();
  return `/s${/\/|^\.+$/.test(seed) ? "?seed=" : "/"}${encodeURIComponent(seed)}`;
}

/** Marks where a seed stops, so that a sentence's full stop cannot join it. */
export function sharedPath(path: string): string {
  if (!/^\/s[/?]/.test(path) || /[?&]night=/.test(path)) return path;
  return path + (path.includes("?") ? "&end" : "/");
}

const WON = "✅";
const OVERTIME = "⚡";
const CANCELLED = "➖";

/** Where a week, or one night of it, can be played as practice. */
export function practicePath({ date, seed }: RunOrigin, night: number | null): string {
  const path = date ? `/p/${date}` : seedPath(seed ?? "");
  return night ? `${path}${path.includes("?") ? "&" : "?"}night=${night}` : path;
}

/** A date's link is its daily for whoever has yet to play it. */
export function weekPath(origin: RunOrigin): string {
  return origin.date && !origin.night ? `/d/${origin.date}` : practicePath(origin, origin.night);
}

/** Until the review arrives, a night is only won or lost. */
function marksOf({ nights, nightCount, broke }: WeekView, review: Review | null): string {
  const played = nights.map(({ won, invoice }, index) => {
    const mark = won ? review?.nights[index]?.mark : "lost";
    return (mark ? grading.marks[mark].emoji : WON) + (invoice.overtime > 0 ? OVERTIME : "");
  });
  return [...played, ...Array(broke ? nightCount - played.length : 0).fill(CANCELLED)].join(" ");
}

interface Timing {
  /** The week's date has closed. */
  isClosed?: boolean | undefined;
  /** A daily that was finished after that. */
  isLate?: boolean | undefined;
}

/** It names no anchor, fitting, shop or record, nor the par of an open date, so it spoils nothing. */
export function shareText(
  view: WeekView,
  review: Review | null,
  link: string,
  { isClosed, isLate }: Timing = {},
): string {
  const { mode, date, onlyNight, bag, summary } = view;
  const par = (isClosed || !date) && review?.par;
  const title = [
    "Second Wind",
    date,
    mode === "practice" ? "practice" : isLate && "late, unranked",
    onlyNight && `night ${onlyNight}`,
  ];
  return [
    `${title.filter(Boolean).join(" ")} · ${view.catch.name}`,
    marksOf(view, review),
    !onlyNight && `🎟️ ${counted(bag.tickets, "ticket")} · 💎 ${counted(bag.gems, "gem")}`,
    dollars(summary?.score ?? 0) + (par ? ` (par ${dollars(par)})` : ""),
    link,
  ]
    .filter(Boolean)
    .join("\n");
}
