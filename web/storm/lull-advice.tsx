import type { VNode } from "preact";
import hints from "../../content/help/hints.json" with { type: "json" };
import { byId } from "../../shared/core/lists.ts";
import { fill } from "../../shared/core/words.ts";
import type { Gear, LullMove, LullView, Tension } from "../../shared/schema/rigging/index.ts";

/** A night needs three corners, and without a drone the lull can refit only one. */
const FEWEST_WORTH_SAVING = 2;

export function isPastSaving({ corners, dronesReady }: LullView): boolean {
  return (
    dronesReady.length === 0 &&
    corners.filter(({ state }) => state === "holding").length < FEWEST_WORTH_SAVING
  );
}

interface LullAdviceProps {
  gear: Gear;
  lull: LullView;
  /** The tension that the sail has now. */
  tension: Tension;
  move: LullMove;
}

function adviceOn({ gear, lull, tension, move }: LullAdviceProps): string {
  if (move.kind === "cut") return hints.cut;
  if (isPastSaving(lull)) return hints.pastSaving;
  if (move.kind !== "tension") return "";
  const widening = byId(gear.tensions, move.tension).reach / byId(gear.tensions, tension).reach;
  const percent = Math.round(Math.abs(widening ** 2 - 1) * 100);
  return fill(widening > 1 ? hints.tighter : hints.slacker, { percent });
}

/** What the chosen move would do, where the corners' bars cannot show it. */
export function LullAdvice(props: LullAdviceProps): VNode {
  return (
    <p class="storm-advice small warn" aria-live="polite">
      {adviceOn(props)}
    </p>
  );
}
