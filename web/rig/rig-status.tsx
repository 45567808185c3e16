import type { ComponentChildren, VNode } from "preact";
import { BedMap } from "../yard/bed-map.tsx";
import type { Editing } from "./editing.ts";
import { coverNeededPercent, readRig } from "./reading.ts";

/** How much of the bed the draft covers, and how it hangs. */
export function RigStatus({
  editing: { view, draft },
  children,
}: {
  editing: Editing;
  children: ComponentChildren;
}): VNode {
  const reading = readRig(view, draft);
  const needed = coverNeededPercent(view);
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
        </p>
      </div>
      {children}
    </div>
  );
}
