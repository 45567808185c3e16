import { disc } from "../../base/ui/shapes.ts";
import { BLUE, GREEN, type Mark, NAVY, ORANGE, RED, SOIL, STEEL, TIMBER, WHITE, YELLOW } from "./marks.ts";

const LAWN: Mark = ["#9cbb6f", "M0 41h48v7H0z"];
const BED: Mark = [SOIL, "M7 37h34v6H7z"];

function cloth(colour: string, ...details: Mark[]): Mark[] {
  return [
    LAWN,
    [STEEL, "M6 8v34M40 12v30", 1.6],
    [colour, "M6 8q17 8 34 4-4 11 3 22-17-5-32 3 2-15-5-29z"],
    ...details,
  ];
}

export function shackle(colour: string, width: number, ...details: Mark[]): Mark[] {
  return [
    [colour, "M17 39v-8a12.5 12.5 0 1114 0v8", width],
    [NAVY, "M11 37h26", 3],
    [NAVY, disc(39, 37, 2.6), 2],
    ...details,
  ];
}

/** Skills, Kit and Imports, by item id. */
export const GEAR: Record<string, readonly Mark[]> = {
  float: [
    [GREEN, "M12 12l18-4 4 18H14z"],
    [YELLOW, disc(34, 20, 6)],
    [RED, "M7 23h34v18H7z"],
    [NAVY, "M6 24h36", 2.5],
    [WHITE, disc(24, 32, 3)],
  ],
  forecast: [
    [WHITE, "M13 32a8 8 0 01-1-16 12 12 0 0123 0 8 8 0 010 16z"],
    [NAVY, "M14 22q10-10 20 0-10 10-20 0z", 1.8],
    [NAVY, disc(24, 22, 3)],
    [BLUE, "M16 36l-2 6M25 36l-2 6M34 36l-2 6", 2.2],
  ],
  mousing: shackle(STEEL, 4.5, [ORANGE, "M39 37l-2-9-7-1 8-3-5-3 7-3", 1.8]),
  reputation: [
    [RED, "M16 27l-4 17 7-3 4 4 2-16zM32 27l4 17-7-3-4 4-2-16z"],
    [NAVY, disc(24, 19, 14)],
    [YELLOW, "M24 8l3.2 7 7.3.8-5.5 5 1.6 7.4-6.6-3.8-6.6 3.8L19 20.8l-5.5-5 7.3-.8z"],
  ],
  bag: [
    [SOIL, "M16 22c-2-22 18-22 16 0", 2.2],
    [NAVY, disc(25, 22, 10)],
    [ORANGE, disc(25, 20, 3.5)],
    [TIMBER, "M8 21h32l-2 22H10z"],
    [WHITE, "M12 25h24", 1],
  ],
  "green-thumb": [
    BED,
    [GREEN, "M24 37V19", 2.5],
    [GREEN, "M24 29C14 30 9 24 9 17c9-1 15 4 15 12zM24 22C23 12 30 7 39 7c1 10-5 16-15 15z"],
    [RED, disc(31, 29, 4)],
  ],
  "knitted-mesh": cloth(GREEN, [WHITE, "M13 18l22 1M14 24l22 0M14 30l23-2M18 14v17M25 15v15M32 15v15", 0.9]),
  "hail-net": cloth(
    NAVY,
    [WHITE, disc(17, 7, 2.2) + disc(26, 10, 2.6) + disc(34, 6, 2)],
    [STEEL, "M13 15l15 15M22 15l14 14M34 15L17 31M24 15L14 25", 1],
  ),
  "battened-cloth": cloth(ORANGE, [NAVY, "M16 13l3 19M24 15l2 15M32 15l2 16", 2]),
  "drain-cloth": cloth(BLUE, [YELLOW, disc(25, 22, 3.5), 2.2], [BLUE, "M25 34q5 7 0 8-5-1 0-8z"]),
  valance: cloth(ORANGE, [RED, "M11 36q15-7 32-2a4 4 0 01-8-1 4 4 0 01-8 0 4 4 0 01-8 1 4 4 0 01-8 2z"]),
  "spring-damper": [
    [ORANGE, "M24 12v2l9 2-18 4 18 3-18 4 18 3-9 4v2", 2.6],
    [NAVY, disc(24, 8, 3.5) + disc(24, 40, 3.5), 2.4],
  ],
  "weak-link": [
    [STEEL, "M18 24l-4-1-7 7a7 7 0 0011 11l7-7-1-4M30 24l4 1 7-7A7 7 0 0030 7l-7 7 1 4", 4],
    [RED, "M17 31l5-5M26 22l5-5", 3.5],
    [ORANGE, "M14 14l4 4M34 34l-4-4", 1.8],
  ],
  "storm-shackle": shackle(ORANGE, 8),
  "portable-post": [
    LAWN,
    [STEEL, "M24 11v28M24 30l-11 12M24 30l11 12", 3],
    [ORANGE, "M24 14v11", 4.5],
    [NAVY, disc(24, 8, 3), 2],
  ],
  "guy-wire": [LAWN, [TIMBER, "M11 7h6v36h-6z"], [NAVY, "M11 11h6l22 28", 1.6], [ORANGE, "M41 35l-4 9", 3]],
  turnbuckles: [
    [STEEL, "M12 36l8-8M28 20l8-8", 3],
    [ORANGE, "M15 33l1-7 10-10 7-1-1 7-10 10z", 3],
    [NAVY, disc(9, 39, 3.5) + disc(39, 9, 3.5), 2.4],
  ],
  "frost-fleece": [
    BED,
    [WHITE, "M4 37q1-17 10-15 5-5 10-1 5-4 10 1 9-2 10 15z"],
    [GREEN, "M14 36v-5l-3-3M14 31l3-3M24 36v-6l-3-3M24 30l3-3M34 36v-5l-3-3M34 31l3-3", 1.6],
    [BLUE, disc(13, 12, 2) + disc(25, 8, 2) + disc(36, 13, 2)],
  ],
  windbreak: [
    LAWN,
    [TIMBER, "M25 12l16 4v21l-16 2z"],
    [NAVY, "M25 9v34M41 13v29", 2],
    [BLUE, "M4 17h12a3 3 0 10-3-3M6 24h14M4 31h11a3 3 0 11-3 3", 1.8],
  ],
  "regolith-clip": [
    ["#8d8d93", "M29 8c-10-4-13 3-14 12l-2 13c-1 11 20 12 21 1l1-17q0-7-6-9z", 5],
    [NAVY, "M35 18l-1 13", 3],
    [WHITE, disc(16, 17, 1) + disc(13, 32, 1.3) + disc(24, 41, 1)],
  ],
  "dust-canvas": cloth("#b5482a", ["#f0b98a", "M15 19q6-3 11 0t9 0M15 26q6-3 11 0t10 0", 1.4]),
  "nickel-shackle": shackle(
    NAVY,
    6,
    [WHITE, "M15 16q2-5 8-6", 1.4],
    [YELLOW, "M40 3l1.5 4.5L46 9l-4.5 1.5L40 15l-1.5-4.5L34 9l4.5-1.5z"],
  ),
  "aerostat-skin": cloth(
    "#8a63d2",
    [YELLOW, "M12 17q12 3 25 1M14 28q10-2 23-1", 1.8],
    [RED, disc(29, 23, 2.5)],
  ),
};
