import type { VNode } from "preact";
import type { Card } from "../../../shared/workshop/schema.ts";
import { airframe, DRONES, GENERAL, STAT_BADGES } from "./drone-drawings.ts";
import { GEAR, shackle } from "./gear-drawings.ts";
import { BLUE, type Mark, STEEL } from "./marks.ts";

/** An item with no drawing of its own gets a plain one, so that a new item needs only its JSON. */
export function marksFor({ id, tab, kind, drone }: Card): readonly Mark[] {
  if (drone && kind === "drone") return DRONES[drone];
  if (drone) return [...DRONES[drone], ...STAT_BADGES[id.endsWith("lifespan") ? "lifespan" : "power"]];
  return tab === "general" ? (GENERAL[id] ?? airframe(BLUE)) : (GEAR[id] ?? shackle(STEEL, 4.5));
}

export function Marks({ marks }: { marks: readonly Mark[] }): VNode {
  return (
    <g stroke-linecap="round" stroke-linejoin="round">
      {marks.map(([colour, path, width]) => (
        <path
          key={path}
          d={path}
          fill={width ? "none" : colour}
          stroke={width ? colour : "none"}
          stroke-width={width}
        />
      ))}
    </g>
  );
}

export function Drawing({ card }: { card: Card }): VNode {
  return (
    <svg class={`workshop-drawing ${card.tab}`} viewBox="0 0 48 48" aria-hidden="true">
      <Marks marks={marksFor(card)} />
    </svg>
  );
}
