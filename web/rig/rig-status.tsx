import type { ComponentChildren, VNode } from "preact";
import type { Pull } from "../../shared/rigging/schema/night.ts";
import { BedMap } from "../yard/bed-map.tsx";
import { NOTABLE_POND_KG } from "../yard/scene.ts";
import type { Editing } from "./editing.ts";
import { coverNeededPercent, type Reading } from "./reading.ts";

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
