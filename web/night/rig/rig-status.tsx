import type { ComponentChildren, VNode } from "preact";
import hints from "../../../content/help/hints.json" with { type: "json" };
import { byId } from "../../../shared/core/lists.ts";
import type { Pull } from "../../../shared/rigging/schema/night.ts";
import { Hint, hasSeenHint } from "../../base/ui/hint.tsx";
import { BedMap } from "../yard/markers.tsx";
import { NOTABLE_POND_KG } from "../yard/scene.ts";
import { coverNeededPercent, type Editing, type Reading } from "./editing.ts";

interface RigHintProps {
  editing: Editing;
  reading: Reading;
  pulled: boolean;
}

/** The first idea that matters now and has not been explained yet. */
export function RigHint({ editing: { view, draft }, reading, pulled }: RigHintProps): VNode | null {
  const { sheet } = view;
  const isCovered = reading.coverPercent >= coverNeededPercent(view);
  const matters: [keyof typeof hints, boolean][] = [
    ["margin", pulled],
    ["shade", !isCovered],
    ["pull", isCovered && view.pulls.length === 0],
    ["twist", reading.isFlat && sheet.night > 1],
    ["ration", view.pullsLeft !== null],
    ["doubt", view.canInspect && draft.corners.some(({ anchor }) => byId(sheet.yard.anchors, anchor).doubt)],
  ];
  const id = matters.find(([hint, now]) => now && !hasSeenHint(hint))?.[0];
  return id ? <Hint id={id}>{hints[id]}</Hint> : null;
}

const NOTABLE_FLOG = 0.35;

/** What a test pull found the cloth doing. */
function faultsIn({ flog, pondKg }: Pull): string[] {
  return [...(flog >= NOTABLE_FLOG ? ["flogs"] : []), ...(pondKg >= NOTABLE_POND_KG ? ["ponds"] : [])];
}

interface RigStatusProps {
  editing: Editing;
  reading: Reading | null;
  pull: Pull | null;
  children: ComponentChildren;
}

/** How much of the bed the draft covers, and how it hangs. */
export function RigStatus({ editing: { view, draft }, reading, pull, children }: RigStatusProps): VNode {
  const needed = coverNeededPercent(view);
  const faults = pull && faultsIn(pull).join(", ");
  const isAtStake = view.outlook.coverNeeded > 0;
  const isCovered = reading && reading.coverPercent >= needed;

  return (
    <div class="night-status">
      <BedMap beds={view.sheet.yard.beds} shares={reading?.shelter ?? []} />
      <div>
        <h1 class={reading ? (isCovered ? "good" : "bad") : undefined}>
          {reading ? `Covers ${reading.coverPercent}% ` : `${draft.corners.length} of 4 anchors `}
          {reading && isAtStake && <small class="rig-needed soft">needs {needed}%</small>}
        </h1>
        <p class="soft">
          {reading ? reading.words : `Cover ${isAtStake ? `about ${needed}% of ` : ""}the bed`}
          {faults && <b class="warn">, {faults}</b>}
        </p>
      </div>
      {children}
    </div>
  );
}
