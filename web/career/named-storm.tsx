import type { VNode } from "preact";
import lines from "../../content/career/screens.json" with { type: "json" };
import { fill } from "../../shared/core/words.ts";
import type { CareerView } from "../../shared/game/career/schema.ts";
import { Icon } from "../ui/icon.tsx";

export function NamedStorm({ view: { namedStorm, weekNumber } }: { view: CareerView }): VNode | null {
  if (!namedStorm) return null;
  const { name, blurb, week } = namedStorm;
  return (
    <section class="career-warning night small">
      <h2>
        <Icon name="bolt" /> {name}
      </h2>
      <p>
        <b class="warn">{week === weekNumber ? lines.stormThisWeek : fill(lines.stormAhead, { week })}</b>{" "}
        {blurb}
      </p>
    </section>
  );
}
