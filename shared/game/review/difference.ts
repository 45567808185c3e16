import { byId, maxBy } from "../../core/lists.ts";
import { dollars, fill, listed } from "../../core/words.ts";
import type { JobSheet } from "../../rigging/schema/job.ts";
import type { Rig, RigCorner } from "../../rigging/schema/rig.ts";
import type { JudgedRig, ReviewContent } from "./schema.ts";

type Lines = ReviewContent["lines"];

export interface Comparison {
  sheet: JobSheet;
  yours: JudgedRig;
  best: JudgedRig;
}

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

/** Of the ways in which the best rig does better, the one that is roughly worth most. */
function mainReason(lines: Lines, { sheet: { terms }, yours, best }: Comparison): string {
  const percent = ({ holdChance }: JudgedRig): number => Math.round(holdChance * 100);
  const reasons = [
    // Listed first, so that it stands unless another is worth over a dollar.
    { worth: 1, text: lines["why-little"] },
    {
      worth: (best.holdChance - yours.holdChance) * (terms.fee + terms.cleanBonus + terms.gardenMax),
      text: fill(lines["why-holds"], { theirs: percent(best), yours: percent(yours) }),
    },
    {
      worth: ((best.health - yours.health) / 100) * terms.gardenMax,
      text: fill(lines["why-garden"], { theirs: best.health, yours: yours.health }),
    },
    { worth: best.overtime && !yours.overtime ? terms.overtimeBonus / 2 : 0, text: lines["why-overtime"] },
    { worth: (yours.cost - best.cost) * (1 - terms.refundShare), text: lines["why-cheaper"] },
  ];
  return maxBy(reasons, ({ worth }) => worth)?.text ?? "";
}

/** A clause may hold an "and" of its own, so the last is set off by a comma. */
function clauses(parts: readonly string[]): string {
  return parts.length < 2 ? parts.join("") : `${parts.slice(0, -1).join(", ")}, and ${parts.at(-1)}`;
}

/** What the best rig does that the player's did not, and why it pays. */
export function differenceOf({ lines, within }: ReviewContent, comparison: Comparison): string {
  const changes = clauses(
    [anchorChanges, heightChanges, tensionChanges, fittingChanges].flatMap((find) => find(lines, comparison)),
  );
  if (changes === "") return lines.same;
  const gap = comparison.best.pay - comparison.yours.pay;
  return gap <= within.best
    ? fill(lines["as-good"], { changes, gap: dollars(gap) })
    : fill(lines.changed, { changes, why: mainReason(lines, comparison) });
}
