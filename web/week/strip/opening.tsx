import type { VNode } from "preact";
import type { WeekView } from "../../../shared/game/week/schema.ts";
import { weekTitle } from "./title.ts";
import { WeekStrip } from "./week-strip.tsx";

/** What a Standard week leads with: its title, and all its nights. */
export function WeekOpening({ view }: { view: WeekView }): VNode {
  return (
    <section class="week-opening" aria-label="This week">
      <p class="display">{weekTitle(view.title ?? "", view.date)}</p>
      <WeekStrip view={view} />
    </section>
  );
}
