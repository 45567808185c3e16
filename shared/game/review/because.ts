import { maxBy, minBy, sumBy } from "../../core/lists.ts";
import { counted, dollars, fill, listed } from "../../core/words.ts";
import { type Earnings, expectedEarnings } from "../../rigging/expectation.ts";
import { bonusOf } from "../../rigging/preview/bonuses.ts";
import { keepsClearOf } from "../../rigging/preview/extras.ts";
import { areaM2, sailCorners } from "../../rigging/preview/sail.ts";
import type { JobSheet } from "../../rigging/schema/job.ts";
import type { Track } from "../../rigging/schema/track.ts";
import { siteOf } from "../../rigging/storm/state.ts";
import type { Gaps } from "../../rigging/words.ts";
import type { ReviewedContent } from "./best.ts";
import { easingOf } from "./easing.ts";
import type { DeckLines, JudgedRig } from "./schema.ts";
import type { Strain } from "./strain.ts";

// Why the best rig pays more on a night from the deck: what it does better in the storm, what that buys, and what it
// gives up for it.

export interface Comparison {
  sheet: JobSheet;
  yours: JudgedRig;
  best: JudgedRig;
  earnings: Record<"yours" | "best", Earnings>;
}

const PARTS = ["fee", "garden", "site", "overtime", "hardware", "extras", "tracks"] as const;
type Part = (typeof PARTS)[number];

const LOADS: readonly Strain[] = ["wind", "lane", "sway", "flog", "pond", "tension"];
const STRAINS: readonly Strain[] = [...LOADS, "strength"];
/** The pond is tipped out at knock-off. */
const IN_A_SQUALL = STRAINS.filter((strain) => strain !== "pond");
/** What can be saved to pay for more cloth. Less wind cannot: more cloth is more wind. */
const SAVED_FOR_CLOTH = STRAINS.filter((strain) => strain !== "wind");

/** Holding or winning this much more often is the story, whichever line of the invoice it shows on. */
const TELLING_CHANCE = 0.25;
/** A track, or something given up, is named if it comes to this share of the main gain. */
const TELLING_SHARE = 0.25;

/** What the best rig gains, and the strains whose easing could account for it. */
interface Gain {
  line: keyof DeckLines;
  gaps?: Gaps;
  by?: readonly Strain[];
}

function gainOn({ earnings }: Comparison, part: Part): number {
  return earnings.best[part] - earnings.yours[part];
}

function about(amount: number): string {
  return dollars(Math.round(Math.abs(amount)));
}

function squallGain({ yours, best }: Comparison): Gain {
  const [mine, theirs] = [yours.squalls ?? 0, best.squalls ?? 0];
  const longer = mine === 0 ? "gain-stays" : "gain-stays-longer";
  const gaps = { squalls: counted(theirs, "squall"), yours: mine };
  return { line: theirs > mine ? longer : "gain-odds", gaps, by: IN_A_SQUALL };
}

function trackGain(content: ReviewedContent, comparison: Comparison): Gain {
  const { sheet, yours, best } = comparison;
  const { tracks = [] } = sheet;
  const unpaid = (track: Track): Track => ({
    ...track,
    bends: track.bends.filter(({ effect }) => effect !== "bonus"),
  });
  const gains = tracks.filter(bonusOf).map((track) => {
    const alone = { ...sheet, tracks: tracks.map((other) => (other === track ? track : unpaid(other))) };
    const payOf = ({ rig }: JudgedRig): number => expectedEarnings(content, alone, rig, 0).tracks;
    return { name: track.name, gain: payOf(best) - payOf(yours) };
  });
  const named = gains.filter(({ gain }) => gain >= TELLING_SHARE * gainOn(comparison, "tracks"));
  const gaps = {
    tracks: listed(named.map(({ name }) => name)),
    amount: about(sumBy(named, ({ gain }) => gain)),
  };
  return { line: "gain-tracks", gaps };
}

function extrasGain({ sheet: { yard }, yours, best }: Comparison): Gain {
  const { extras = [], clearway } = yard;
  const sailOf = ({ rig }: JudgedRig) => sailCorners(yard, rig.corners);
  const reached = extras.filter(({ id }) => best.extras?.includes(id) && !yours.extras?.includes(id));
  const isCleared =
    clearway && keepsClearOf(sailOf(best), clearway) && !keepsClearOf(sailOf(yours), clearway);
  if (isCleared && clearway.pay >= sumBy(reached, ({ pay }) => pay)) {
    return { line: "gain-clearway", gaps: { name: clearway.name, amount: dollars(clearway.pay) } };
  }
  if (reached.length === 0) return { line: "gain-surer" };
  const gaps = { extras: listed(reached.map(({ name }) => `the ${name}`)) };
  const isBigger = areaM2(sailOf(best)) > areaM2(sailOf(yours));
  return isBigger ? { line: "gain-room", gaps, by: SAVED_FOR_CLOTH } : { line: "gain-reaches", gaps };
}

function mainGain(content: ReviewedContent, comparison: Comparison, part: Part): Gain {
  const { sheet, yours, best, earnings } = comparison;
  const chances = (theirs: number, mine: number): Gaps | null =>
    theirs - mine >= TELLING_CHANCE
      ? { theirs: Math.round(100 * theirs), yours: Math.round(100 * mine) }
      : null;
  const holds = chances(best.holdChance, yours.holdChance);
  if (holds) return { line: "gain-holds", gaps: holds, by: STRAINS };
  // A night that is lost loses every other line with it.
  const wins = chances(earnings.best.winChance, earnings.yours.winChance);
  const isHealthier = best.health > yours.health && !sheet.beyondSaving;
  if (isHealthier && (wins || part === "garden" || part === "fee")) {
    const gaps = { threat: sheet.forecast.threat, theirs: best.health, yours: yours.health };
    return { line: "gain-shelter", gaps };
  }
  if (wins) return { line: "gain-wins", gaps: wins };
  if (part === "overtime") return squallGain(comparison);
  if (part === "tracks") return trackGain(content, comparison);
  if (part === "extras") return extrasGain(comparison);
  if (part === "hardware" && best.cost < yours.cost) return { line: "gain-cheaper", by: LOADS };
  return { line: "gain-safer", by: STRAINS };
}

function reasonFor(content: ReviewedContent, lines: DeckLines, comparison: Comparison, part: Part): string {
  const { sheet, yours, best } = comparison;
  const { line, gaps, by } = mainGain(content, comparison, part);
  const words = (name: keyof DeckLines): string =>
    fill(lines[name], { amount: about(gainOn(comparison, part)), ...gaps });
  const easing =
    by && easingOf(siteOf(content.rigging, sheet), lines, { yours: yours.rig, best: best.rig }, by);
  const isSpent = line === "gain-room" || line === "gain-cheaper";
  if (easing && (isSpent || easing.isSafer)) return easing.say(words(line));
  if (line === "gain-cheaper") return content.review.lines["why-cheaper"];
  return fill(lines.because, { gain: words(line === "gain-room" ? "gain-reaches" : line) });
}

export function becauseOf(content: ReviewedContent, lines: DeckLines, comparison: Comparison): string {
  const part = maxBy(PARTS, (each) => gainOn(comparison, each)) ?? "fee";
  const reason = reasonFor(content, lines, comparison, part);
  const forgone =
    minBy(["extras", "overtime", "tracks"] as const, (each) => gainOn(comparison, each)) ?? "extras";
  const loss = -gainOn(comparison, forgone);
  if (loss < TELLING_SHARE * gainOn(comparison, part)) return reason;
  return `${reason} ${fill(lines[`forgoes-${forgone}`], { amount: about(loss) })}`;
}
