import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import lines from "../../../content/career/screens.json" with { type: "json" };
import { WEEKDAYS } from "../../../shared/core/calendar.ts";
import type { CareerView } from "../../../shared/game/career/schema.ts";
import type { WeekView } from "../../../shared/game/week/schema.ts";
import { remembered } from "../../base/remembered.ts";
import type { CareerProps } from "../frame/career-frame.tsx";

const sleepsIn = remembered("sleep-in", false);

/** Saturday is never quiet, since it is the day to drive to another town. */
function isQuiet({ overnight, fleet, season, namedStorm, weekNumber }: CareerView, week: WeekView): boolean {
  const { auction, unsealed, landings } = overnight;
  const hasNews =
    auction.length + unsealed.length > 0 ||
    landings.some(({ discovery }) => discovery) ||
    (week.day === 1 && season?.apprentice?.hired) ||
    (week.day === week.nightCount - 1 && namedStorm?.week === weekNumber);
  return !hasNews && !fleet.question && week.day !== week.saleDay && WEEKDAYS[week.day] !== "Saturday";
}

/** Skips a quiet morning for a player who has asked for that, and says whether it is doing so. */
export function useSleepingIn({ view, send }: CareerProps, week: WeekView): boolean {
  // Decided once, so that answering the radio does not whisk the paper away.
  const [isAsleep, setAsleep] = useState(() => sleepsIn.value && !!view.season && isQuiet(view, week));
  useEffect(() => {
    if (isAsleep) void send({ type: "skip-daytime" }).then((events) => events ?? setAsleep(false));
  }, []);
  return isAsleep;
}

export function SleepIn(): VNode {
  return (
    <label class="depot-option depot-retainer">
      <input
        type="checkbox"
        checked={sleepsIn.value}
        onChange={({ currentTarget }) => {
          sleepsIn.value = currentTarget.checked;
        }}
      />
      <span class="display">Sleep in</span>
      <span class="small">{lines.sleepIn}</span>
    </label>
  );
}
