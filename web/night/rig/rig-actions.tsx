import type { VNode } from "preact";
import { byId } from "../../../shared/core/lists.ts";
import { counted, dollars } from "../../../shared/core/words.ts";
import { marginOf, rigCost } from "../../../shared/rigging/preview/margin.ts";
import type { NightView, Pull } from "../../../shared/rigging/schema/night.ts";
import type { Rig } from "../../../shared/rigging/schema/rig.ts";
import { announce } from "../../base/ui/announce.tsx";
import { Button } from "../../base/ui/button.tsx";
import { play, playNote } from "../../base/ui/sound.ts";
import type { NightSend } from "../stage/stage.tsx";
import { useDraft } from "./draft.ts";
import { type Editing, readRig } from "./editing.ts";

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

interface RigActionsProps {
  editing: Editing;
  send: NightSend;
  /** The test pull that holds good for the draft. */
  pull: Pull | null;
}

/** The last word before the money is spent. A sea breeze needs none. */
function cautionFor({ view: { sheet }, draft }: Editing, pull: Pull | null): string {
  if (!pull) return sheet.night > 1 ? "untested" : "";
  const over = draft.corners.filter((corner) => marginOf(sheet, pull, draft, corner)?.word === "over");
  return over.length > 0 ? `${counted(over.length, "corner")} over the limit` : "";
}

export function RigActions({ editing, send, pull }: RigActionsProps): VNode {
  const { view, draft } = editing;
  const { setDraft } = useDraft(view);
  const isWhole = draft.corners.length === 4;
  const cost = rigCost(view.sheet.gear, draft);
  const caution = isWhole && cautionFor(editing, pull);
  const canPull = isWhole && !pull && view.pullsLeft !== 0;
  const testPull = async (): Promise<void> => {
    if (!canPull) return;
    playNote({ hz: 90, toHz: 210, seconds: 0.35, wave: "sawtooth", volume: 0.05 });
    const made = (await send({ type: "pull", rig: draft }))?.find((event) => event.type === "pulled");
    if (made) announce(`Test pull: ${pullInWords(view, made.pull)}.`);
  };
  const lockIn = async (): Promise<void> => {
    if (!(await send({ type: "lock-in", rig: draft }))) return;
    setDraft(null);
    play("stamp");
  };
  return (
    <>
      {/* It keeps the focus once used, which a disabled button would drop. */}
      <Button class="rig-test" aria-disabled={!canPull} onClick={testPull}>
        Test pull <small>{view.pullsLeft === null ? "free" : `${view.pullsLeft} left`}</small>
      </Button>
      <Button kind="primary" class="rig-lock" disabled={!isWhole || cost > view.cash} onClick={lockIn}>
        {cost > view.cash ? `${dollars(cost - view.cash)} short` : `Lock in · ${dollars(cost)}`}
        {caution && <small> {caution}</small>}
      </Button>
    </>
  );
}
