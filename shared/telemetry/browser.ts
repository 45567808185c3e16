import { count, netRollUps, type RollUp, type Tally } from "./roll-up.ts";
import type { EventBatch, LinkKind, Step } from "./schema/browser.ts";

// From what one player's browser reports, to what it adds to sums that name nobody.

/** The roll-ups of browser events. It is no mode's, so no summary of weeks reads them. */
export const BROWSER_SEGMENT = "browser";

const LINK_BY_PAGE: Readonly<Record<string, LinkKind>> = {
  c: "date",
  d: "date",
  p: "date",
  s: "date",
  dare: "dare",
  r: "replay",
  join: "invite",
};

export interface ErrorReport {
  message: string;
  /** The script's name without its hash, so that one fault stays in one group from build to build. */
  file: string;
  place: string;
}

/** Takes out whatever could be an address, a secret or a figure, which also brings a fault's reports together. */
function groupOf(error: string, place = ""): ErrorReport {
  const message = error
    .replace(/(?:\b[a-z-]+:\/\/|\bMozilla\/.*|(?<![\w.])\/(?=\w))\S*|\S+@\S+/gi, "…")
    .replace(/[\w:.-]*\d[\w:.-]*|[\w-]{36,}/g, "#")
    .replace(/[\s\p{Control}\p{Format}\p{Surrogate}]+/gu, " ")
    .trim();
  return { message: message || "(no message)", file: place.replace(/(?:-[\w-]{8})?\.js:.*/, ""), place };
}

function linkOf(page: string): LinkKind {
  return Object.entries(LINK_BY_PAGE).find(([name]) => name === page)?.[1] ?? "none";
}

/** A newcomer is followed to the end of the next UTC day, and has returned only on that day. */
function isDue(step: Step, daysSinceArrival: number): boolean {
  return daysSinceArrival === 1 || (daysSinceArrival === 0 && step !== "return");
}

/** The browser sends each step once. It counts on the day that its player was made, with the rest of that day's. */
export function rollUpsOfBatch(
  { page, device, events }: EventBatch,
  firstDay: number,
  today: number,
): RollUp[] {
  const [arrivals, sent]: [Tally, Tally] = [{}, {}];
  for (const step of new Set(events.flatMap((event) => ("step" in event ? [event.step] : [])))) {
    if (isDue(step, today - firstDay)) count(arrivals, "arrivals", [`${linkOf(page)} ${device}`, step]);
  }
  for (const event of events) if ("sent" in event) count(sent, "sent", linkOf(event.sent));
  return netRollUps([
    { day: firstDay, segments: BROWSER_SEGMENT, tally: arrivals },
    { day: today, segments: BROWSER_SEGMENT, tally: sent },
  ]);
}

/** A row is written for each, so only a batch's first few count. */
const MOST_ERRORS = 5;

export function errorsOfBatch({ events }: EventBatch): ErrorReport[] {
  return events
    .flatMap((event) => ("error" in event ? [groupOf(event.error, event.at)] : []))
    .slice(0, MOST_ERRORS);
}
