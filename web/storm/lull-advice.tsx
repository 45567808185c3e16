import type { VNode } from "preact";
import hints from "../../content/help/hints.json" with { type: "json" };
import { byId } from "../../shared/core/lists.ts";
import { fill } from "../../shared/core/words.ts";
import type { Gear } from "../../shared/rigging/schema/job.ts";
import type { LullView } from "../../shared/rigging/schema/night.ts";
import type { LullMove, Tension } from "../../shared/rigging/schema/rig.ts";

const CORNERS_TO_WIN = 3;

/** The lull can refit one blown corner. Nothing raises a torn-out one, and a drone catches a corner only as it goes. */
export function isPastSaving({ corners }: LullView): boolean {
  const holding = corners.filter(({ state }) => state === "holding").length;
  const refits = corners.some(({ state }) => state === "blown") ? 1 : 0;
  return holding + refits < CORNERS_TO_WIN;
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
