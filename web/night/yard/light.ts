export interface Light {
  /** From overhead down to the horizon. */
  sky: readonly [string, string, string];
  cloud: string;
  /** Every colour is mixed this far towards the tint. */
  tint: string;
  strength: number;
  window: string;
  /** The backdrop leaves the sky clear, and the painter draws it afresh each frame with `pen.sky`. */
  hasLiveSky?: boolean;
}

export const LIGHTS = {
  afternoon: {
    sky: ["#4f86c6", "#a5c4dd", "#fbdcaa"],
    cloud: "#fff6e6",
    tint: "#ffc061",
    strength: 0.05,
    window: "#93c3d6",
  },
  brewing: {
    sky: ["#3d4f78", "#8d8fae", "#f5c590"],
    cloud: "#59648a",
    tint: "#d9915a",
    strength: 0.07,
    window: "#93b4cc",
  },
  sunset: {
    sky: ["#6a5aa0", "#f08a66", "#ffd77a"],
    cloud: "#ffc9a0",
    tint: "#d4562a",
    strength: 0.17,
    window: "#ffe2a0",
  },
  dawn: {
    sky: ["#7fa9dc", "#e8c9d4", "#ffe9bd"],
    cloud: "#fff1ec",
    tint: "#b9a7e0",
    strength: 0.12,
    window: "#cfe3ee",
  },
} as const satisfies Record<string, Light>;

export type LightName = keyof typeof LIGHTS;

/** A time of day, or a storm's own light. */
export type Lighting = LightName | Light;

export function lightOf(lighting: Lighting): Light {
  return typeof lighting === "string" ? LIGHTS[lighting] : lighting;
}

function channelOf(colour: string, index: number): number {
  const digits = colour.length < 7 ? 1 : 2;
  return Number.parseInt(colour.slice(1 + index * digits, 1 + (index + 1) * digits).repeat(2 / digits), 16);
}

/** Each colour is written #rgb or #rrggbb, and the mix #rrggbb. */
export function mix(from: string, to: string, share: number): string {
  const channel = (index: number): string =>
    Math.round(channelOf(from, index) * (1 - share) + channelOf(to, index) * share)
      .toString(16)
      .padStart(2, "0");
  return `#${channel(0)}${channel(1)}${channel(2)}`;
}
