import type { ComponentChildren, VNode } from "preact";
import hints from "../../content/help/hints.json" with { type: "json" };
import { longDate, parseIsoDate, WEEKDAYS } from "../../shared/core/calendar.ts";
import type { WeekView } from "../../shared/schema/week.ts";
import { Hint } from "../ui/hint.tsx";

export function weekName({ mode, date }: WeekView): string {
  const day = parseIsoDate(date ?? "");
  const kind = { daily: "Daily", practice: "Practice, unranked", career: "Career" }[mode];
  return day === null ? kind : `${kind} · ${longDate(day)}`;
}

function saleWarning({ day, saleDay }: WeekView): string | null {
  if (saleDay === null || saleDay <= day) return null;
  return `${saleDay === day + 1 ? "Tomorrow" : WEEKDAYS[saleDay]} is Red Ticket Day. Keep some cash.`;
}

/** What a job sheet should say about the week around it. */
export function WeekNotes({ view, notice }: { view: WeekView; notice: ComponentChildren }): VNode {
  const isFirst = view.nights.length === 0;
  const warning = view.onlyNight === null && saleWarning(view);
  return (
    <>
      {isFirst && notice}
      {isFirst && <Hint id="premise">{hints.premise}</Hint>}
      <div class="card small">
        <p class="eyebrow">{weekName(view)}</p>
        <p>
          <b>The catch: {view.catch.name}.</b> {view.catch.blurb}
        </p>
        {warning && <b class="bad">{warning}</b>}
      </div>
    </>
  );
}
