import headlines from "../../../content/help/headlines.json" with { type: "json" };
import { numberedTitle } from "../../../shared/core/calendar.ts";
import { at, maxBy, minBy, sumBy } from "../../../shared/core/lists.ts";
import { capitalised, counted, fill, listed } from "../../../shared/core/words.ts";
import type { WeekView } from "../../../shared/game/week/schema.ts";
import type { NightCard } from "../../../shared/rigging/schema/job.ts";
import type { NightResult } from "../../../shared/rigging/schema/night.ts";
import { extrasIn, lostThePot, squallsOf } from "../strip/results.ts";
import { isCallout } from "../strip/title.ts";

/** A result as the local paper tells it. It is written from how each night ended, and never reads a rig. */
export interface Story {
  masthead: string;
  /** Such as "Callout No. 359: Storm Des at the car yard". */
  edition: string;
  headline: string;
  standfirst: string;
  /** The ids of the picture's site and sky. */
  site: string;
  storm: string | undefined;
}

type Angle = keyof typeof headlines;

/** The file lists them from the most newsworthy. */
const ANGLES = Object.keys(headlines);

/** The dearest extra that came through, of those that the week's strip had already shown. */
function savedIn({ story }: NightResult, card: NightCard | undefined): string | undefined {
  return maxBy(card?.extras.filter(({ id }) => story?.extras.includes(id)) ?? [], ({ pay }) => pay)?.name;
}

function angleOn(night: NightResult, card: NightCard | undefined): Angle {
  const { won, cause, cornersHeld, invoice, story } = night;
  if (!won) return invoice.collateral > 0 ? "wrecked" : cause === "exposed" ? "bare" : "down";
  if (lostThePot(night)) return "spilled";
  if (story?.squalls === 3) return "legend";
  if (cornersHeld < 4) return "limped";
  if (!story || !savedIn(night, card)) return "won";
  return story.extras.length === story.extrasOffered && story.extrasOffered > 1 ? "full" : "saved";
}

function standfirstOf({ nights, nightCount, onlyNight }: WeekView): string {
  const won = nights.filter((night) => night.won).length;
  const { saved, offered } = extrasIn(nights);
  const squalls = sumBy(nights, squallsOf);
  const deeds = [
    onlyNight ? `${won ? "won" : "lost"} the night` : `won ${won} of ${counted(nightCount, "night")}`,
    offered > 0 && `saved ${saved} of ${counted(offered, "extra")}`,
    squalls > 0 && `lasted ${counted(squalls, "squall")} of overtime`,
  ];
  return `A local rigger ${listed(deeds.flatMap((deed) => deed || []))}.`;
}

export function storyOf(view: WeekView): Story {
  const { nights, strip, broke, title, date, town, wallet } = view;
  const told = nights.map((night) => {
    const card = strip?.[night.night - 1];
    const angle: Angle = broke && night === nights.at(-1) ? "broke" : angleOn(night, card);
    return { card, angle, thing: savedIn(night, card) ?? "" };
  });
  // Of two nights that make the same story, the later had the bigger storm.
  const { card, angle, thing } =
    minBy(told.toReversed(), (night) => ANGLES.indexOf(night.angle)) ?? at(told, 0);
  const gaps = { thing, site: card?.siteName.toLowerCase() ?? "backyard", storm: card?.title ?? "storm" };
  const lines = headlines[angle];
  return {
    masthead: `The ${town} Squall`,
    edition: `${isCallout(view) && date ? "Callout " : ""}${title ? numberedTitle(title, date) : view.catch.name}`,
    headline: capitalised(fill(at(lines, wallet % lines.length), gaps)),
    standfirst: standfirstOf(view),
    site: card?.site ?? "backyard",
    storm: card?.storm,
  };
}
