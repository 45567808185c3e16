import type { VNode } from "preact";
import { WEEKDAYS } from "../../shared/core/calendar.ts";
import { counted, dollars } from "../../shared/core/words.ts";
import type { WeekSummary, WeekView } from "../../shared/game/week/schema.ts";
import { Row, Rows, Sheet } from "../ui/sheet.tsx";
import { weekName } from "../week/week-notes.tsx";

export function FinalScore({ view, summary }: { view: WeekView; summary: WeekSummary }): VNode {
  return (
    <Sheet edge={summary.grade.id === "broke" ? "red" : "green"}>
      <p class="eyebrow">{weekName(view)}</p>
      <div class="spread">
        <h1 class="week-score">
          <span class="unseen">Score </span>
          {dollars(summary.score)}
        </h1>
        <p class="stamp">{summary.grade.name}</p>
      </div>
      <p>{summary.grade.remark}</p>
      <Rows>
        {view.nights.map(({ night, won, health, invoice }) => (
          <Row
            key={night}
            label={WEEKDAYS[night - 1]}
            note={`${won ? "Won" : "Lost"}, garden ${health}`}
            value={invoice.pay - invoice.spent}
            tone={won ? "good" : "bad"}
          />
        ))}
        <Row label="Closing wallet" value={summary.wallet} total />
        <Row label="In the bag" note={counted(view.bag.finds.length, "record")} value={summary.worth} />
        <Row label="Score" value={summary.score} total />
      </Rows>
    </Sheet>
  );
}
