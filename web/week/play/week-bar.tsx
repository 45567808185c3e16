import type { VNode } from "preact";
import { WEEKDAYS } from "../../../shared/core/calendar.ts";
import { dollars } from "../../../shared/core/words.ts";
import type { WeekView } from "../../../shared/game/week/schema.ts";
import { Icon } from "../../base/ui/icon.tsx";

interface WeekBarProps {
  view: WeekView;
  /** While a storm plays, the bar must not give away how it ends. */
  suspense?: boolean;
}

/** The seven days, and the wallet. */
export function WeekBar({ view, suspense }: WeekBarProps): VNode {
  const tonight = view.night?.result;
  const results = tonight && !suspense ? [...view.nights, tonight] : view.nights;
  const wallet = suspense && view.night ? view.night.cash : view.wallet;
  return (
    <>
      <ol class="week-days plain" aria-label="The week">
        {WEEKDAYS.map((name, day) => {
          const result = results.find(({ night }) => night === day + 1);
          const outcome = result && (result.won ? "won" : "lost");
          const isToday = day === view.day && view.phase !== "done";
          const isSale = day === view.saleDay;
          return (
            <li
              key={name}
              class={`${outcome ?? ""} ${isSale ? "sale" : ""}`}
              aria-current={isToday ? "date" : undefined}
            >
              <span aria-hidden="true">
                {result ? <Icon name={result.won ? "tick" : "close"} /> : name[0]}
              </span>
              <span class="unseen">
                {[name, outcome, isSale && "Red Ticket Day"].filter(Boolean).join(", ")}
              </span>
            </li>
          );
        })}
      </ol>
      <p key={wallet} class="week-wallet display">
        <span class="unseen">Wallet </span>
        {dollars(wallet)}
      </p>
    </>
  );
}
