import { byId, maxBy } from "../../core/lists.ts";
import { dollars, fill, listed } from "../../core/words.ts";
import type { Rig, RigCorner } from "../../rigging/schema/rig.ts";
import { becauseOf, type Comparison } from "./because.ts";
import type { ReviewedContent } from "./best.ts";
import type { JudgedRig, ReviewContent } from "./schema.ts";

type Lines = ReviewContent["lines"];

const PARTS = ["fee", "garden", "site", "overtime", "hardware"] as const;
type Part = (typeof PARTS)[number];

function cornerOn(rig: Rig, anchor: string): RigCorner | undefined {
  return rig.corners.find((corner) => corner.anchor === anchor);
}

function lettersOf(corners: readonly RigCorner[]): string {
  return listed(corners.map(({ anchor }) => anchor).sort());
}

function anchorChanges(lines: Lines, { yours, best }: Comparison): string[] {
  const onlyIn = (rig: Rig, other: Rig): string =>
    lettersOf(rig.corners.filter(({ anchor }) => !cornerOn(other, anchor)));
  const theirs = onlyIn(best.rig, yours.rig);
  return theirs ? [fill(lines.anchors, { theirs, yours: onlyIn(yours.rig, best.rig) })] : [];
}

function heightChanges(lines: Lines, { yours, best }: Comparison): string[] {
  return [true, false].flatMap((high) => {
    const posts = lettersOf(
      best.rig.corners.filter(
        (corner) => corner.high === high && cornerOn(yours.rig, corner.anchor)?.high === !high,
      ),
    );
    return posts ? [fill(lines[high ? "post-high" : "post-low"], { posts })] : [];
  });
}

function tensionChanges(lines: Lines, { sheet, yours, best }: Comparison): string[] {
  if (yours.rig.tension === best.rig.tension) return [];
  const nameOf = ({ rig }: JudgedRig): string => byId(sheet.gear.tensions, rig.tension).name.toLowerCase();
  return [fill(lines.tension, { theirs: nameOf(best), yours: nameOf(yours) })];
}

function fittingChanges(lines: Lines, { yours, best }: Comparison): string[] {
  const extra = best.cost - yours.cost;
  const amount = dollars(Math.abs(extra));
  if (extra !== 0) return [fill(lines[extra > 0 ? "fittings-dearer" : "fittings-cheaper"], { amount })];
  const pairs = best.rig.corners.map((corner) => [corner, cornerOn(yours.rig, corner.anchor)]);
  const isSameOutline = pairs.every(([, mine]) => mine);
  const isMoved = pairs.some(([theirs, mine]) => theirs?.fitting !== mine?.fitting);
  return isSameOutline && isMoved ? [lines["fittings-moved"]] : [];
}

/** The line of the invoice on which the best rig gains most. Content that has no words for it gives no reason. */
function mainReason(
  { lines, within, reasons }: ReviewContent,
  { yours, best, earnings }: Comparison,
): string {
  const gainOn = (part: Part): number => earnings.best[part] - earnings.yours[part];
  const part = maxBy(PARTS, gainOn) ?? "fee";
  const gap = best.pay - yours.pay;
  if (gap <= within.close && gainOn(part) < gap / 2) return lines["why-little"];
  const chances = (theirs: number, mine: number): Record<string, number> => ({
    theirs: Math.round(theirs * 100),
    yours: Math.round(mine * 100),
  });
  const amount = dollars(Math.round(gainOn(part)));
  switch (part) {
    case "fee":
      return fill(reasons?.wins ?? "", chances(earnings.best.winChance, earnings.yours.winChance));
    case "garden":
      return fill(lines["why-garden"], { theirs: best.health, yours: yours.health });
    case "site":
      return fill(reasons?.site ?? "", { amount });
    case "overtime":
      return yours.overtime ? fill(reasons?.squall ?? "", { amount }) : lines["why-overtime"];
    case "hardware":
      return best.cost < yours.cost
        ? lines["why-cheaper"]
        : fill(lines["why-holds"], chances(best.holdChance, yours.holdChance));
  }
}

/** A clause may hold an "and" of its own, so the last is set off by a comma. */
function clauses(parts: readonly string[]): string {
  return parts.length < 2 ? parts.join("") : `${parts.slice(0, -1).join(", ")}, and ${parts.at(-1)}`;
}

/** What the best rig does that the player's did not, and why it pays. */
export function differenceOf(content: ReviewedContent, comparison: Comparison, won = true): string {
  const { review } = content;
  const { lines, within } = review;
  const deckLines = comparison.sheet.stakes && review.deckLines;
  const changes = clauses(
    [anchorChanges, heightChanges, tensionChanges, fittingChanges].flatMap((find) => find(lines, comparison)),
  );
  if (changes === "") return deckLines && !won ? deckLines["same-lost"] : lines.same;
  const gap = comparison.best.pay - comparison.yours.pay;
  if (gap <= within.best) return fill(lines["as-good"], { changes, gap: dollars(gap) });
  const why = deckLines ? becauseOf(content, deckLines, comparison) : mainReason(review, comparison);
  return fill(lines.changed, { changes, why }).trim();
}
