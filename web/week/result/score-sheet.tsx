import type { VNode } from "preact";
import { WEEKDAYS } from "../../../shared/core/calendar.ts";
import { counted, dollars } from "../../../shared/core/words.ts";
import type { Review } from "../../../shared/game/review/schema.ts";
import type { WeekSummary, WeekView } from "../../../shared/game/week/schema.ts";
import { Icon } from "../../base/ui/icon.tsx";
import { Row, Rows, Sheet } from "../../base/ui/sheet.tsx";
import { signed } from "../../base/ui/words.ts";
import { weekName } from "../play/week-screen.tsx";
import { MarkBadge } from "./figures.tsx";

interface ScoreProps {
  view: WeekView;
  summary: WeekSummary;
  review: Review | null;
}

function Nights({ view, review }: Omit<ScoreProps, "summary">): VNode {
  return (
    <ol class="result-nights plain">
      {view.nights.map(({ night, won, invoice }, index) => {
        const mark = won ? review?.nights[index]?.mark : "lost";
        return (
          <li key={night}>
            <span class="eyebrow">{WEEKDAYS[night - 1]?.slice(0, 3)}</span>
            <span>
              {mark ? <MarkBadge mark={mark} /> : <Icon name="tick" />}
              {invoice.overtime > 0 && (
                <span class="result-bolt" role="img" aria-label="Overtime survived">
                  <Icon name="bolt" />
                </span>
              )}
            </span>
            <b class={won ? "display" : "display bad"}>{signed(invoice.pay - invoice.spent)}</b>
          </li>
        );
      })}
    </ol>
  );
}

/** The score, and the lines that add up to it. */
export function ScoreSheet({ view, summary, review }: ScoreProps): VNode {
  const { bag, float, onlyNight } = view;
  const writtenOff = summary.wallet - (float + summary.takings - bag.spent);
  const haul = `${counted(bag.finds.length, "record")} worth ${dollars(bag.worth)}, for ${dollars(bag.spent)}`;
  return (
    <Sheet edge={view.broke || summary.nightsWon === 0 ? "red" : "green"}>
      <p class="eyebrow">
        {weekName(view)} · {view.catch.name}
      </p>
      <div class="spread">
        <h1 class="week-score">
          <span class="unseen">Score </span>
          {dollars(summary.score)}
        </h1>
        <p class="stamp">{onlyNight ? `Night ${summary.nightsWon ? "won" : "lost"}` : summary.grade.name}</p>
      </div>
      {!onlyNight && <p>{summary.grade.remark}</p>}
      <Nights view={view} review={review} />
      <Rows>
        <Row label="Opening float" value={float} />
        <Row label="Rigging" note="Pay, less what the rigs cost" value={signed(summary.takings)} />
        {!onlyNight && <Row label="Red Ticket Day" note={haul} value={signed(bag.worth - bag.spent)} />}
        {writtenOff > 0 && (
          <Row label="Written off" note="You can't pay what you haven't got" value={signed(writtenOff)} />
        )}
      </Rows>
    </Sheet>
  );
}
