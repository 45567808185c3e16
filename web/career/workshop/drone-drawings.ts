import type { DroneEffect } from "../../../shared/core/loadout.ts";
import { disc } from "../../base/ui/shapes.ts";
import { BLUE, GREEN, type Mark, NAVY, ORANGE, RED, STEEL, WHITE, YELLOW } from "./marks.ts";

export function airframe(colour: string): Mark[] {
  return [
    [NAVY, "M11 12v5h26v-5", 2],
    [STEEL, "M4 11h14M30 11h14", 2],
    [colour, "M18 13h12l2 4-4 6h-8l-4-6z"],
    [NAVY, disc(24, 18, 1.8)],
  ];
}

/** Each class wears the colour that it flies in, over the tool of its trade. */
export const DRONES: Record<DroneEffect, readonly Mark[]> = {
  decoy: [[ORANGE, "M24 22c0 12-14 6-14 14s12 0 18 2 8 5 13 0", 3], ...airframe(YELLOW)],
  bomber: [
    [WHITE, "M13 44a5 5 0 010-10 8 8 0 0114-1 6 6 0 018 2 4.5 4.5 0 010 9z"],
    [RED, disc(21, 27, 1.3) + disc(27, 28, 1.3) + disc(23, 33, 1.3) + disc(29, 36, 1.3)],
    ...airframe("#ff7a70"),
  ],
  interceptor: [
    [NAVY, "M24 22v19a2 2 0 01-4 0", 1.5],
    [GREEN, "M10 37a14 11 0 0128 0q-4-3-7 0-4-3-7 0-4-3-7 0-4-3-7 0z"],
    ...airframe("#6fe0a0"),
  ],
  disruptor: [["#7a4fd0", "M18 27q6 4 12 0M14 32q10 7 20 0M10 37q14 10 28 0", 2.2], ...airframe("#c09cff")],
  logistics: [
    [NAVY, "M24 22v8M18 42h12", 1.8],
    [BLUE, "M21 43v-4a5 5 0 116 0v4", 2.6],
    ...airframe("#7cc3ff"),
  ],
};

/** Pinned to the corner of a drone's drawing, on the cards of its stats. */
export const STAT_BADGES: Record<"power" | "lifespan", readonly Mark[]> = {
  power: [
    [NAVY, disc(38, 38, 9)],
    [YELLOW, "M40 31l-6 8h3.5l-1 6 6-8H39z"],
  ],
  lifespan: [
    [NAVY, disc(38, 38, 9)],
    [WHITE, `${disc(38, 38, 5.5)}M38 35v3l2 2`, 1.5],
  ],
};

/** Improvements that every drone shares, by item id. */
export const GENERAL: Record<string, readonly Mark[]> = {
  "drone-slots": [[ORANGE, "M12 25l5 7h14l5-7M24 32v7", 3], [WHITE, "M0 38h48v10H0z"], ...airframe(BLUE)],
  "drone-recharge": [
    [NAVY, "M19 6v8M29 6v8M24 32v5q0 6 12 5", 3],
    [NAVY, "M12 13h24v10a12 11 0 01-24 0z"],
    [YELLOW, "M26 15l-7 9h4l-1 7 7-9h-4z"],
  ],
  "drone-power": [[ORANGE, "M27 23L17 36h6l-2 10 11-14h-7z"], ...airframe(BLUE)],
  "drone-lifespan": [[NAVY, "M11 29h24v13H11zM38 33v5", 2], [GREEN, "M14 32h15v7H14z"], ...airframe(BLUE)],
};
