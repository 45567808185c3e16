import type { VNode } from "preact";
import { byId } from "../../../shared/core/lists.ts";
import { counted, dollars } from "../../../shared/core/words.ts";
import { type MarginWord, marginOf, rigCost } from "../../../shared/rigging/preview/margin.ts";
import type { NightView, Pull } from "../../../shared/rigging/schema/night.ts";
import type { Rig } from "../../../shared/rigging/schema/rig.ts";
import { unanswered } from "../../base/api/send.ts";
import { announce } from "../../base/ui/announce.tsx";
import { Button } from "../../base/ui/button.tsx";
import { play, playNote } from "../../base/ui/sound.ts";
import { isStormy } from "../stage/first-night.ts";
import type { NightSend } from "../stage/playback.ts";
import { GUST_SECONDS } from "../yard/rig-scene.ts";
import { worstCorner } from "./corner.tsx";
import { withFittingAllRound } from "./draft.ts";
import { type Editing, readRig } from "./editing.ts";
import { useDraft } from "./kept-drafts.ts";

/** Such as "A safe, C close, D safe, F over". */
export function pullInWords({ sheet }: NightView, pull: Pull): string {
  return pull.rig.corners
    .map((corner) => `${corner.anchor} ${marginOf(sheet, pull, pull.rig, corner)?.word}`)
    .join(", ");
}

export function PastPulls({
  view,
  onRecall,
}: {
  view: NightView;
  onRecall: (rig: Rig) => void;
}): VNode | null {
  const { gear } = view.sheet;
  if (view.pulls.length === 0) return null;
  return (
    <ol class="plain stack" aria-label="Past pulls">
      {[...view.pulls].reverse().map((pull, index) => {
        const reading = readRig(view, pull.rig);
        return (
          <li key={index}>
            <button type="button" class="card rig-pull" onClick={() => onRecall(pull.rig)}>
              <b>
                Go back to: {reading?.percent}% cover · {byId(gear.tensions, pull.rig.tension).name} ·{" "}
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
}

/** The last word before the money is spent. The first night needs none. */
function cautionFor({ view: { sheet }, draft, pull }: Editing): string {
  if (!pull) return isStormy(sheet) ? "untested" : "";
  const warn = (word: MarginWord, warning: string): string => {
    const { length } = draft.corners.filter((corner) => marginOf(sheet, pull, draft, corner)?.word === word);
    return length > 0 ? `${counted(length, "corner")} ${warning}` : "";
  };
  return warn("over", "over the limit") || warn("risky", "at risk");
}

function lockInWords(cost: number, cash: number): string {
  return cost > cash ? `${dollars(cost - cash)} short` : `Lock in · ${dollars(cost)}`;
}

export function RigActions({ editing, send }: RigActionsProps): VNode {
  const { view, draft, pull, fitted } = editing;
  const { setDraft } = useDraft(view);
  const isWhole = draft.corners.length === 4;
  const cost = rigCost(view.sheet.gear, draft);
  const caution = isWhole && cautionFor(editing);
  const pulling = unanswered.value.filter(({ type }) => type === "pull").length;
  const pullsLeft = view.pullsLeft === null ? null : Math.max(0, view.pullsLeft - pulling);
  const canPull = isWhole && !pull && pullsLeft !== 0;
  const allRound = fitted && withFittingAllRound(view.sheet.gear, draft, fitted);
  const testPull = async (): Promise<void> => {
    if (!canPull) return;
    playNote({ hz: 700, toHz: 220, seconds: GUST_SECONDS, wave: "noise", volume: 0.7 });
    const made = (await send({ type: "pull", rig: draft }))?.find((event) => event.type === "pulled");
    if (!made) return;
    announce(`Pull: ${pullInWords(view, made.pull)}.`);
    editing.select(worstCorner(view, draft, made.pull)?.anchor);
  };
  const lockIn = async (): Promise<void> => {
    play("stamp");
    if (await send({ type: "lock-in", rig: draft })) setDraft(null);
  };
  return (
    <>
      {/* It keeps the focus once used, which a disabled button would drop. */}
      {allRound ? (
        <Button onClick={() => editing.change(allRound)}>
          All 4 <small>{byId(view.sheet.gear.fittings, fitted).name}</small>
        </Button>
      ) : (
        <Button aria-disabled={!canPull} onClick={testPull}>
          Pull <small>{pullsLeft === null ? "free" : `${pullsLeft} left`}</small>
        </Button>
      )}
      <Button kind="primary" disabled={!isWhole || cost > view.cash} onClick={lockIn}>
        {isWhole ? lockInWords(cost, view.cash) : `Tie ${4 - draft.corners.length} more`}
        {caution && <small> {caution}</small>}
      </Button>
    </>
  );
}
