import "./crowd.css";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { CrowdNight } from "../../../shared/api/crowd.ts";
import type { RunResult } from "../../../shared/api/runs.ts";
import { byId, sortBy } from "../../../shared/core/lists.ts";
import { counted, dollars, listed } from "../../../shared/core/words.ts";
import type { NightReview } from "../../../shared/game/review/schema.ts";
import type { Rig } from "../../../shared/rigging/schema/rig.ts";
import { api, useApi } from "../../base/api/client.ts";
import { Choice } from "../../base/ui/choice.tsx";
import { Sheet } from "../../base/ui/sheet.tsx";
import { YardPicture } from "../../night/yard/yard-picture.tsx";
import { HeatMap, percentOf } from "./heat-map.tsx";
import { ScoreChart } from "./histogram.tsx";

const PICTURES = [
  { value: "heat", label: "All" },
  { value: "commonest", label: "Commonest" },
  { value: "best", label: "Best" },
  { value: "yours", label: "Yours" },
] as const;

/** An extra that fewer than this many in a hundred saved is worth an "only". */
const FEW_PERCENT = 25;

interface CrowdProps {
  crowd: CrowdNight;
  review: NightReview;
}

function inWords({ sheet }: NightReview, { corners, tension }: Rig): string {
  const ties = corners.map(({ anchor, high }) => (high ? `${anchor} high` : anchor)).sort();
  return `${listed(ties)}, ${byId(sheet.gear.tensions, tension).name.toLowerCase()}.`;
}

function Pictures({ crowd, review }: CrowdProps): VNode {
  const [shown, show] = useState<(typeof PICTURES)[number]["value"]>("heat");
  const { sheet, drift, best, yours } = review;
  const { ties, tension, players } = crowd.commonest;
  const outlook = useMemo(() => ({ drift }), [drift]);
  const commonest = useMemo(
    () => ({ tension, corners: ties.map((tie) => ({ ...tie, fitting: "" })) }),
    [crowd],
  );
  const expects = (pay: number): string => `On the forecast, it clears ${dollars(pay)}.`;
  const { rig, note } = {
    heat: { rig: null, note: "How many in a hundred tied a corner to each anchor. Yours are ringed." },
    commonest: { rig: commonest, note: `${percentOf(players, crowd)}% hung just this sail.` },
    best: { rig: best.rig, note: expects(best.pay) },
    yours: { rig: yours.rig, note: expects(yours.pay) },
  }[shown];
  // Another player's track may have given them a post that this yard lacks.
  const canHang = rig?.corners.every(({ anchor }) => sheet.yard.anchors.some(({ id }) => id === anchor));
  return (
    <>
      <Choice label="Whose rig" options={PICTURES} value={shown} onChange={show} />
      {rig ? (
        <YardPicture sheet={sheet} outlook={outlook} rig={canHang ? rig : null} />
      ) : (
        <HeatMap yard={sheet.yard} crowd={crowd} yours={yours.rig} />
      )}
      <p class="crowd-caption small" aria-live="polite">
        {rig && <b>{inWords(review, rig)}</b>} {note}
      </p>
    </>
  );
}

/** The rarest feat first. */
function Feats({ crowd, review: { sheet, story } }: CrowdProps): VNode {
  const extras = (sheet.yard.extras ?? []).map(({ id, name }) => ({
    id,
    name,
    saved: crowd.extras[id] ?? 0,
  }));
  return (
    <ul class="crowd-feats">
      {sortBy(extras, ({ saved }) => saved).map(({ id, name, saved }) => {
        const percent = percentOf(saved, crowd);
        return (
          <li key={id}>
            <b>{saved === 0 ? "Nobody" : `${percent < FEW_PERCENT ? "Only " : ""}${percent}%`}</b> saved the{" "}
            {name}.{story?.extras.includes(id) && <b class="good"> You did.</b>}
          </li>
        );
      })}
      <li>
        <b>{percentOf(crowd.won, crowd)}%</b> won the night.
      </li>
    </ul>
  );
}

function Stays({ crowd, yours }: { crowd: CrowdNight; yours: number | undefined }): VNode {
  return (
    <ol class="crowd-stays plain small">
      {crowd.squalls.map((count, squalls) => (
        <li key={squalls} class={squalls === yours ? "mine" : ""}>
          <b>{percentOf(count, crowd)}%</b> <i style={{ height: `${(48 * count) / crowd.players}px` }} />{" "}
          {squalls || "None"}
          {squalls === yours && " (you)"}
        </li>
      ))}
    </ol>
  );
}

/** How everyone rigged one night of a date. There is nothing to show for a typed seed, or another ruleset's week. */
export function CrowdSheet({ result, review }: { result: RunResult; review: NightReview }): VNode | null {
  const { date, ruleset, aside } = result;
  const mode = ruleset === "callout" ? ruleset : "daily";
  const hasCrowd = date !== null && (mode === "callout" || !aside);
  const fetched = useApi(
    api.days[":date"].crowd.$get,
    hasCrowd ? { param: { date }, query: { mode } } : null,
  ).result;
  const crowd = fetched?.ok && fetched.value.nights.find(({ night }) => night === review.night);
  if (!crowd) return null;
  const { actual, spent, sheet, story } = review;
  return (
    <Sheet edge="navy" class="crowd">
      <div>
        <h2>How everyone rigged it</h2>
        <p class="small soft">{counted(crowd.players, "player")} so far.</p>
      </div>
      <Pictures key={review.night} crowd={crowd} review={review} />
      <Feats crowd={crowd} review={review} />
      <h3>Pay</h3>
      <ScoreChart of="What the night paid" bins={crowd.pay} you={actual + spent} />
      <h3>What the rig cost</h3>
      <ScoreChart of="What rigs cost" bins={crowd.cost} you={spent} />
      {Boolean(sheet.stakes?.pots.length) && (
        <>
          <h3>Squalls stayed for</h3>
          <Stays crowd={crowd} yours={story?.stays.length} />
        </>
      )}
    </Sheet>
  );
}
