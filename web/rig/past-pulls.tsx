import type { VNode } from "preact";
import { byId } from "../../shared/core/lists.ts";
import { dollars } from "../../shared/core/words.ts";
import { marginOf, rigCost } from "../../shared/rigging/preview/margin.ts";
import type { NightView, Pull } from "../../shared/rigging/schema/night.ts";
import type { Rig } from "../../shared/rigging/schema/rig.ts";
import { readRig } from "./reading.ts";

/** Such as "A safe, C close, D safe, F over". */
export function pullInWords({ sheet }: NightView, pull: Pull): string {
  return pull.rig.corners
    .map((corner) => `${corner.anchor} ${marginOf(sheet, pull, pull.rig, corner)?.word}`)
    .join(", ");
}

export function PastPulls({ view, onRecall }: { view: NightView; onRecall: (rig: Rig) => void }): VNode {
  const { gear } = view.sheet;
  return (
    <ol class="plain stack">
      {[...view.pulls].reverse().map((pull, index) => {
        const reading = readRig(view, pull.rig);
        return (
          <li key={index}>
            <button type="button" class="card rig-pull" onClick={() => onRecall(pull.rig)}>
              <b>
                Covers {reading?.coverPercent}% · {byId(gear.tensions, pull.rig.tension).name} ·{" "}
                {dollars(rigCost(gear, pull.rig))}
              </b>
              <span>{pullInWords(view, pull)}</span>
              <small class="soft">{reading?.words}</small>
            </button>
          </li>
        );
      })}
    </ol>
  );
}
