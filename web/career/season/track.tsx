import "./season.css";
import type { VNode } from "preact";
import { range } from "../../../shared/core/lists.ts";
import { dollars, thousands } from "../../../shared/core/words.ts";
import type { CareerView } from "../../../shared/game/career/schema.ts";
import type { SeasonView } from "../../../shared/game/career/seasons-schema.ts";
import { Icon } from "../../base/ui/icon.tsx";

interface TrackProps {
  view: CareerView;
  season: SeasonView;
}

/** Such as "Week 14 of 30 · Storm Clive in 6". */
export function whereWeAre({ weekNumber, cardWeek }: CareerView, { storms: [next] }: SeasonView): string {
  const week = weekNumber > cardWeek ? `Week ${weekNumber}` : `Week ${weekNumber} of ${cardWeek}`;
  if (!next) return week;
  return `${week} · ${next.name} ${next.week > weekNumber ? `in ${next.week - weekNumber}` : "on Friday"}`;
}

function Weeks({ view: { weekNumber }, season: { firstWeek, lastWeek, storms, goals } }: TrackProps): VNode {
  return (
    <ol class="season-weeks plain" aria-hidden="true">
      {range(lastWeek - firstWeek + 1).map((index) => {
        const week = firstWeek + index;
        const isStormy = storms.some((storm) => storm.week === week);
        const hadGoal = goals.some(({ metInWeek }) => metInWeek === week);
        return (
          <li
            key={week}
            data-when={week < weekNumber ? "past" : week > weekNumber ? "ahead" : "now"}
            data-storm={isStormy}
          >
            {isStormy ? <Icon name="bolt" /> : hadGoal ? <Icon name="star" /> : week}
          </li>
        );
      })}
    </ol>
  );
}

/** The season's ten weeks, with its named storm at the end, and its three goals. */
export function SeasonTrack({ view, season }: TrackProps): VNode {
  return (
    <section class="season-track card night stack">
      <div>
        <p class="eyebrow">
          Season {season.number}: {season.name}
        </p>
        <h2>{whereWeAre(view, season)}</h2>
      </div>
      <Weeks view={view} season={season} />
      <ul class="season-goals plain small" aria-label="This season's goals">
        {season.goals.map(({ id, text, have, need, pay, metInWeek }) => (
          <li key={id}>
            <span>{text}</span>{" "}
            <b class={metInWeek ? "good" : "soft"}>
              {metInWeek
                ? `Paid ${dollars(pay)}`
                : `${thousands(have)} of ${thousands(need)} · pays ${dollars(pay)}`}
            </b>
            <progress aria-hidden="true" max={need} value={have} />
          </li>
        ))}
      </ul>
    </section>
  );
}
