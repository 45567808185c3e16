import type { ComponentChildren, VNode } from "preact";
import { pullFor } from "../../shared/rigging/preview/index.ts";
import type { NightView, Rig } from "../../shared/schema/rigging/index.ts";
import { BedMap } from "../yard/bed-map.tsx";
import { NOTABLE_POND_KG } from "../yard/scene.ts";
import type { Editing } from "./editing.ts";
import { coverNeededPercent, readRig } from "./reading.ts";

const NOTABLE_FLOG = 0.35;

/** What a test pull of this draft found the cloth doing. */
function faultsIn({ sheet, pulls }: NightView, draft: Rig): string[] {
  const { flog = 0, pondKg = 0 } = pullFor(sheet, pulls, draft) ?? {};
  return [...(flog >= NOTABLE_FLOG ? ["flogs"] : []), ...(pondKg >= NOTABLE_POND_KG ? ["ponds"] : [])];
}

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
  const faults = reading && faultsIn(view, draft).join(", ");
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
