import type { VNode } from "preact";
import type { Card } from "../../shared/schema/workshop.ts";
import { airframe, DRONES, GENERAL } from "./drone-drawings.ts";
import { GEAR, shackle } from "./gear-drawings.ts";
import { type Mark, STEEL, WHITE } from "./marks.ts";

/** An item with no drawing of its own gets a plain one, so that a new item needs only its JSON. */
export function marksFor({ id, tab, drone }: Pick<Card, "id" | "tab" | "drone">): readonly Mark[] {
  if (drone) return DRONES[drone];
  return tab === "general" ? (GENERAL[id] ?? airframe(WHITE)) : (GEAR[id] ?? shackle(STEEL, 4.5));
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
