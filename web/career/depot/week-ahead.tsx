import "../../week/strip/tiles.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { WEEKDAYS } from "../../../shared/core/calendar.ts";
import { at } from "../../../shared/core/lists.ts";
import type { CareerView } from "../../../shared/game/career/schema.ts";
import type { NightAhead } from "../../../shared/game/career/seasons-schema.ts";
import { SiteThumb } from "../../night/yard/site-thumb.tsx";
import { RegularCard } from "../season/regular.tsx";

/** The five nights, to pack and load for, and the town's regular. */
export function WeekAhead({ view, nights }: { view: CareerView; nights: NightAhead[] }): VNode {
  const [picked, pick] = useState(nights.length - 1);
  const regular = view.season?.regulars.find(({ townId }) => townId === view.coast.townId);
  const { siteName, title, idea } = at(nights, picked);
  return (
    <section class="depot-field">
      <h2>The week ahead</h2>
      <ol class="strip plain">
        {nights.map((night, day) => (
          <li key={day}>
            <button type="button" aria-pressed={day === picked} onClick={() => pick(day)}>
              <span class="strip-picture">
                <SiteThumb site={night.site} storm={night.storm} />
              </span>
              <b class="strip-day">{WEEKDAYS[day]?.slice(0, 3)}</b>{" "}
              <span class="strip-storm">{night.title}</span>
            </button>
          </li>
        ))}
      </ol>
      <p class="small" aria-live="polite">
        <b>
          {title} at the {siteName.toLowerCase()}.
        </b>{" "}
        {idea}
      </p>
      {regular && <RegularCard regular={regular} />}
    </section>
  );
}
