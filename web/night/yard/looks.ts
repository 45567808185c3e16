import type { JobSheet } from "../../../shared/rigging/schema/job.ts";
import type { Forecast } from "../../../shared/rigging/schema/storm.ts";
import type { Light } from "./light.ts";

/** The shapes that a storm's sky is made of. `storm/sky.ts` draws each. */
export type SkyPart =
  "sun" | "rainbow" | "shelf" | "scud" | "pouches" | "towers" | "wall" | "spiral" | "shaft" | "moon";

/** What tells one storm from another, beyond what its forecast says falls from it. */
export interface Look {
  light: Light;
  /** From the back forwards. */
  sky: readonly SkyPart[];
  /** The gap between strikes of lightning. Zero for none. */
  lightningSeconds: number;
  /** The wind's pitch in a breeze, and how narrowly it whistles. */
  voice: { hz: number; focus: number };
}

type Row = [
  sky: string,
  cloud: string,
  tint: string,
  strength: number,
  parts: SkyPart[],
  lightningSeconds: number,
  hz: number,
  focus: number,
];

/** By the storm's id. A sky is three colours, from overhead down to the horizon. */
const ROWS: Record<string, Row> = {
  "sea-breeze": ["#5a5c9e #f08a66 #ffd77a", "#ffc9a0", "#d4562a", 0.17, ["sun", "scud"], 0, 420, 0.6],
  heatwave: ["#e9a23b #ffd98a #fff6d8", "#fff1c9", "#ffae3a", 0.24, ["sun"], 0, 4800, 14],
  sunshower: ["#4b6b94 #93b4c9 #ffe9b0", "#e6edf3", "#7fb0c8", 0.12, ["rainbow", "towers"], 0, 900, 0.4],
  "southerly-buster": [
    "#0b1426 #1c3350 #6f93a6",
    "#2c4666",
    "#0b1c38",
    0.56,
    ["shelf", "scud"],
    4.3,
    200,
    1.6,
  ],
  "early-buster": ["#241d42 #6a4468 #f09a5e", "#3d3158", "#2d1b3d", 0.48, ["sun", "shelf"], 6, 330, 4],
  "rain-bomb": ["#111c26 #22384a #4b6a7c", "#1a2b3a", "#0c2230", 0.58, ["shaft", "towers"], 7, 120, 0.5],
  "dust-storm": ["#4a1c0e #a3431a #e58a3a", "#7d3114", "#9a3c12", 0.56, ["sun", "wall"], 0, 520, 0.7],
  "willy-willy": ["#33305a #a8706a #ecb878", "#8a5f5c", "#6b4028", 0.42, ["moon", "scud"], 0, 640, 7],
  "wild-night": ["#060912 #141b38 #3a3f78", "#232a52", "#090f30", 0.64, ["towers", "scud"], 2.6, 170, 2.4],
  "ice-night": ["#0a2230 #1d5a68 #9fd9d6", "#2f7480", "#0d3c52", 0.56, ["moon", "pouches"], 0, 880, 9],
  downburst: ["#081a18 #174238 #7fb069", "#1d5043", "#0a2a24", 0.58, ["shaft", "pouches"], 3.4, 90, 1],
  "long-gale": ["#151b27 #364152 #76839a", "#4a566b", "#151f30", 0.56, ["moon", "scud", "scud"], 0, 260, 6],
  "cyclone-dot": ["#120a24 #33204f #6f5590", "#4a3570", "#180f36", 0.62, ["spiral"], 5, 140, 3.2],
  "storm-beryl": [
    "#060f1e #10305a #2f6a9a",
    "#173f6e",
    "#061c42",
    0.62,
    ["shaft", "pouches", "towers"],
    4.7,
    100,
    0.8,
  ],
  "storm-des": ["#14140c #3c3f1c #b5b04e", "#4d5026", "#20240f", 0.58, ["shelf", "wall"], 3.1, 230, 2],
  "storm-clive": ["#1c0a16 #58182e #d0563e", "#3a1226", "#2c0c22", 0.58, ["spiral", "shelf"], 2.9, 190, 5],
  "storm-noeline": [
    "#1a0c30 #6a2470 #f07ab0",
    "#451b5c",
    "#260e40",
    0.56,
    ["towers", "pouches"],
    3.7,
    380,
    3,
  ],
};

/** A storm with no look of its own, as a Classic one is, takes the look of what falls from it. */
const BY_THREAT: Record<Forecast["threat"], string> = {
  sun: "sea-breeze",
  hail: "southerly-buster",
  ice: "ice-night",
  rain: "rain-bomb",
  dust: "dust-storm",
};

function lookFrom([colours, cloud, tint, strength, sky, lightningSeconds, hz, focus]: Row): Look {
  const [top = "", middle = "", horizon = ""] = colours.split(" ");
  const light: Light = {
    sky: [top, middle, horizon],
    cloud,
    tint,
    strength,
    window: "#ffcf66",
    hasLiveSky: true,
  };
  return { light, sky, lightningSeconds, voice: { hz, focus } };
}

export const LOOKS: Readonly<Record<string, Look>> = Object.fromEntries(
  Object.entries(ROWS).map(([id, row]) => [id, lookFrom(row)]),
);

export function lookOf({ storm = "", forecast }: Pick<JobSheet, "storm" | "forecast">): Look {
  const look = LOOKS[storm] ?? LOOKS[BY_THREAT[forecast.threat]];
  if (!look) throw new Error(`No storm has a look for ${forecast.threat}`);
  return look;
}
