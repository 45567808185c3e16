import "./morning.css";
import type { VNode } from "preact";
import { WEEKDAYS } from "../../../shared/core/calendar.ts";
import type { Paper } from "../../../shared/sale/schema/town.ts";
import { dateInWords } from "../../base/ui/dates.ts";

export function FrontPage({ paper, date }: { paper: Paper; date?: string }): VNode {
  return (
    <article class="morning-paper">
      <p class="morning-masthead">{paper.masthead}</p>
      <p class="morning-dateline small">
        {WEEKDAYS[paper.day]} {date && dateInWords(date)}
      </p>
      <h1 class={paper.sale?.day === paper.day ? "bad" : ""}>{paper.headline}</h1>
      <p class="small">{paper.standfirst}</p>
      {paper.sale && (
        <ul class="morning-roster plain small">
          {paper.sale.roster.map(({ shopId, name, percentOff }) => (
            <li key={shopId}>
              <b>{percentOff}% off</b> {name}
            </li>
          ))}
        </ul>
      )}
      <p class="small soft">{paper.filler}</p>
    </article>
  );
}
