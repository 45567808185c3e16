import type { ComponentChildren, VNode } from "preact";
import { useContext, useMemo } from "preact/hooks";
import words from "../../../content/help/rigging.json" with { type: "json" };
import { byId } from "../../../shared/core/lists.ts";
import { dollars } from "../../../shared/core/words.ts";
import type { Pull } from "../../../shared/rigging/schema/night.ts";
import { Watching } from "../../base/api/send.ts";
import { Hint, hasSeenHint } from "../../base/ui/hint.tsx";
import { isStormy } from "../stage/first-night.ts";
import { PriceTags, taggedIn } from "../stage/price-tags.tsx";
import { Head } from "../stage/stage.tsx";
import { compassPoint, span } from "../stage/words.ts";
import { NOTABLE_POND_KG } from "../yard/scene.ts";
import { underBranch } from "./corner.tsx";
import { coverNeededPercent, type Editing, type Reading, readRig } from "./editing.ts";

type HintId = keyof typeof words.hints;

/** The first idea that matters now and has not been explained yet. The first night has only what it needs. */
function lessonFor(editing: Editing, reading: Reading | null): HintId | undefined {
  const { view, draft, pull, selected } = editing;
  const { sheet } = view;
  const isCovered = reading !== null && reading.percent >= coverNeededPercent(view);
  const matters: [HintId, boolean][] = [
    ["ratings", isStormy(sheet) && !reading && selected !== undefined],
    ["limb", underBranch(editing) !== undefined],
    ["margin", pull !== null],
    ["shade", reading !== null && !isCovered],
    ["extra", isCovered && reading.paying.length < taggedIn(sheet.yard).length],
    ["pull", isCovered && view.pulls.length === 0],
    ["twist", isStormy(sheet) && reading?.isFlat === true],
    ["doubt", isStormy(sheet) && view.canInspect && !!selected && !!byId(sheet.yard.anchors, selected).doubt],
    ["ration", isStormy(sheet) && isCovered && view.pullsLeft !== null],
    ["tension", isStormy(sheet) && isCovered && draft.tension !== "firm"],
    ["windage", sheet.night > 2 && isCovered],
  ];
  return matters.find(([id, now]) => now && !hasSeenHint(`rig-${id}`))?.[0];
}

const NOTABLE_FLOG = 0.35;
/** Less flogging than that still counts if it has worn a fitting this far, as it does in a long gale. */
const NOTABLE_WEAR = 0.08;

/** What a pull found the cloth doing. */
function faultsIn({ flog, pondKg, corners }: Pull): string {
  const flogs = flog >= NOTABLE_FLOG || corners.some(({ wear }) => wear >= NOTABLE_WEAR);
  return (flogs ? ", flogs" : "") + (pondKg >= NOTABLE_POND_KG ? ", ponds" : "");
}

function CoverTitle({ editing: { view }, reading }: { editing: Editing; reading: Reading }): VNode {
  const needed = coverNeededPercent(view);
  return (
    <span class={reading.percent >= needed ? "good" : "bad"}>
      Covers {reading.percent}% {view.outlook.coverNeeded > 0 && <small>needs {needed}%</small>}
    </span>
  );
}

interface RigHeadProps {
  editing: Editing;
  /** The buttons beside the title. */
  children: ComponentChildren;
}

/** The job until there is a sail, and then what the sail covers. It follows a drag, as the price tags do. */
export function RigHead({ editing, children }: RigHeadProps): VNode {
  const { view, draft, pull, drag } = editing;
  const { sheet, outlook, quote } = view;
  const atRest = useMemo(() => readRig(view, draft), [view, draft]);
  const reading = drag.value ? readRig(view, draft, drag.value) : atRest;
  const isWatching = useContext(Watching);
  const lesson = lessonFor(editing, atRest);
  const job = `${span(outlook.peakMs, 0)} m/s from the ${compassPoint(outlook.fromDeg)} · ${dollars(quote.onOffer)} on offer`;
  return (
    <>
      <Head
        title={reading ? <CoverTitle editing={editing} reading={reading} /> : sheet.title}
        line={
          reading ? (
            <>
              {/* A replay has no tension button to read it from. */}
              {isWatching && `${byId(sheet.gear.tensions, draft.tension).name}, `}
              {reading.words}
              {pull && !drag.value && <b class="warn">{faultsIn(pull)}</b>}
            </>
          ) : (
            job
          )
        }
        aside={children}
      >
        {lesson ? (
          <Hint key={lesson} id={`rig-${lesson}`}>
            {words.hints[lesson]}
          </Hint>
        ) : (
          <p class="stage-line">
            {sheet.idea} {!reading && isStormy(sheet) && sheet.yard.twist}
          </p>
        )}
      </Head>
      <PriceTags yard={sheet.yard} corners={draft.corners} paying={reading?.paying ?? null} />
    </>
  );
}
