import type { VNode } from "preact";
import lines from "../../../content/career/screens.json" with { type: "json" };
import { WEEKDAYS } from "../../../shared/core/calendar.ts";
import { at } from "../../../shared/core/lists.ts";
import { dollars } from "../../../shared/core/words.ts";
import type { CareerView } from "../../../shared/game/career/schema.ts";
import { LinkButton } from "../../base/ui/button.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { Sheet } from "../../base/ui/sheet.tsx";

export function LastWeek({
  runId,
  view,
  week,
}: {
  runId: string;
  view: CareerView;
  week: NonNullable<CareerView["lastWeek"]>;
}): VNode {
  const { grade, wallet, worth } = week.summary;
  const isBroke = grade.id === "broke";
  const isBest = week.week > 1 && wallet > 0 && wallet === view.totals.bestWeek;
  return (
    <Sheet edge={isBroke ? "red" : "green"} class="depot-result">
      <div class="spread">
        <div>
          <h2 class="eyebrow">Week {week.week} banked</h2>
          <p class="depot-banked display">+{dollars(wallet)}</p>
        </div>
        <p class={`stamp ${isBroke ? "bad" : "good"}`}>{isBest ? "Best week yet" : grade.name}</p>
      </div>
      <div class="depot-nights">
        <ol class="plain">
          {week.wonNights.map((won, night) => (
            <li key={night} data-won={won}>
              <Icon name={won ? "tick" : "close"} />
              <span class="unseen">
                {WEEKDAYS[night]} {won ? "won" : "lost"}
              </span>
            </li>
          ))}
        </ol>
        <p class="small soft">{grade.remark}</p>
      </div>
      {worth > 0 && (
        <p class="small">
          You dug up records worth <b>{dollars(worth)}</b>. Digging score: {dollars(view.totals.worth)}.
        </p>
      )}
      {week.gradeOpened && (
        <p class="depot-promotion small">
          <b class="display">
            <Icon name="star" /> New licence: {at(view.licence.grades, view.licence.topGrade - 1).name}
          </b>
          {lines.gradeOpened}
        </p>
      )}
      <LinkButton kind="quiet" href={`/review/${runId}?week=${week.week}`}>
        Review the week
      </LinkButton>
    </Sheet>
  );
}
