import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import grading from "../../../content/review/marks.json" with { type: "json" };
import { byId } from "../../../shared/core/lists.ts";
import { counted, dollars, listed } from "../../../shared/core/words.ts";
import type { JudgedRig, NightReview } from "../../../shared/game/review/schema.ts";
import { isAdjustable } from "../../../shared/rigging/preview/sail.ts";
import type { JobSheet } from "../../../shared/rigging/schema/job.ts";
import type { NightStory } from "../../../shared/rigging/schema/night.ts";
import type { RigCorner } from "../../../shared/rigging/schema/rig.ts";
import { Row, Rows } from "../../base/ui/sheet.tsx";
import { signed } from "../../base/ui/words.ts";
import { YardPicture } from "../../night/yard/yard-picture.tsx";
import { Squalls } from "../result/marks.tsx";
import { ExtraTags } from "../strip/extra-tags.tsx";

function cornerInWords({ yard, gear }: JobSheet, { anchor, high, fitting }: RigCorner): string {
  const height = isAdjustable(byId(yard.anchors, anchor)) ? (high ? ", high" : ", low") : "";
  return byId(gear.fittings, fitting).name + height;
}

function RigCard({
  title,
  judged,
  review,
}: {
  title: string;
  judged: JudgedRig;
  review: NightReview;
}): VNode {
  const { sheet, drift } = review;
  const { rig, cost, holdChance, health } = judged;
  const { cloths, drones } = sheet.gear;
  const kit = [...cloths, ...drones].flatMap(({ id, name }) =>
    rig.cloth === id || rig.drones?.includes(id) ? name : [],
  );
  const outlook = useMemo(() => ({ drift }), [drift]);
  return (
    <section class="review-rig card">
      <div class="spread">
        <h3>{title}</h3>
        <b>
          {byId(sheet.gear.tensions, rig.tension).name} · {dollars(cost)}
        </b>
      </div>
      <YardPicture sheet={sheet} outlook={outlook} rig={rig} />
      <ul class="review-corners plain small">
        {rig.corners
          .toSorted((a, b) => a.anchor.localeCompare(b.anchor))
          .map((corner) => (
            <li key={corner.anchor}>
              <b>{corner.anchor}</b> {cornerInWords(sheet, corner)}
            </li>
          ))}
      </ul>
      <p class="small soft">
        Holds in {Math.round(holdChance * 100)}% of storms, with the {judged.extras ? "bed" : "garden"} near{" "}
        {health}.{kit.length > 0 && ` With ${listed(kit)}.`}
        {judged.squalls !== undefined &&
          holdChance > 0 &&
          (judged.squalls > 0
            ? ` On average it pays to stay for ${counted(judged.squalls, "squall")}.`
            : " Best banked at knock-off.")}
      </p>
      {judged.extras && (
        <ExtraTags label="Extras that it covers" extras={sheet.yard.extras ?? []} saved={judged.extras} />
      )}
    </section>
  );
}

function overtimeInWords({ stays, squalls }: NightStory): string {
  if (stays.length > squalls) return `You stayed for squall ${stays.length}, and it took a corner.`;
  return squalls > 0 ? `You lasted ${counted(squalls, "squall")}, and banked.` : "You did no overtime.";
}

/** What came of the night, as against what the rig could expect. */
function Outcome({ sheet, story }: { sheet: JobSheet; story: NightStory }): VNode {
  return (
    <div class="review-outcome small">
      <h3>On the night</h3>
      <ExtraTags label="Extras on the night" extras={sheet.yard.extras ?? []} saved={story.extras} />
      <p>
        <Squalls lasted={story.squalls} isBlown={story.stays.length > story.squalls} />{" "}
        {overtimeInWords(story)}
      </p>
    </div>
  );
}

export function NightPanel({ review }: { review: NightReview }): VNode {
  const { sheet, yours, best, givenUp, luck } = review;
  const isBest = JSON.stringify(yours.rig) === JSON.stringify(best.rig);
  return (
    <>
      <h2>
        {sheet.title}: {grading.marks[review.mark].name.toLowerCase()}
      </h2>
      <p class="review-reason">{review.difference}</p>
      <div class="review-rigs" key={review.night}>
        <RigCard title={isBest ? "Yours, and the best" : "Yours"} judged={yours} review={review} />
        {!isBest && <RigCard title="The best" judged={best} review={review} />}
        <div class="card">
          {review.story && <Outcome sheet={sheet} story={review.story} />}
          <Rows>
            <Row
              label="The best rig expects"
              note={review.limit ?? `Pay less cost, ${best.overtime ? "with" : "without"} overtime`}
              value={best.pay}
            />
            <Row
              label="Skill"
              note={`Your rig expected ${dollars(yours.pay)}`}
              value={signed(-givenUp)}
              tone={givenUp > (sheet.stakes ? grading.deckWithin : grading.within).best ? "bad" : "good"}
            />
            <Row
              label="Luck"
              note={`The real storm against the forecast${review.lull ? `, and what came after. ${review.lull}` : ""}`}
              value={signed(luck)}
              tone={luck < 0 ? "bad" : "good"}
            />
            <Row label="You cleared" note="Pay, less the rig" value={review.actual} total />
          </Rows>
        </div>
      </div>
    </>
  );
}
