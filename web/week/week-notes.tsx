import type { VNode } from "preact";
import { WEEKDAYS } from "../../shared/core/calendar.ts";
import type { WeekView } from "../../shared/game/week/schema.ts";
import { dateInWords } from "../ui/dates.ts";

export function weekName({ mode, date }: WeekView): string {
  const kind = { daily: "Daily", practice: "Practice, unranked", career: "Career" }[mode];
  return date ? `${kind} · ${dateInWords(date)}` : kind;
}

function saleWarning({ day, saleDay }: WeekView): string | null {
  if (saleDay === null || saleDay <= day) return null;
  return `${saleDay === day + 1 ? "Tomorrow" : WEEKDAYS[saleDay]} is Red Ticket Day. Keep some cash.`;
}

/** What a job sheet should say about the week around it. */
export function WeekNotes({ view }: { view: WeekView }): VNode {
  const warning = view.onlyNight === null && saleWarning(view);
  return (
    <div class="week-notes small">
      <p>
        <b>
          {view.mode === "career" ? "Retainer" : "The catch"}: {view.catch.name}.
        </b>{" "}
        {view.catch.blurb}
      </p>
      {warning && <b class="bad">{warning}</b>}
    </div>
  );
}
