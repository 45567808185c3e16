import { sortBy } from "../core/lists.ts";
import type { NightResult } from "../rigging/schema/night.ts";
import type { Rig } from "../rigging/schema/rig.ts";

/** Two rigs are the same sail if they differ only in their fittings. Such as "firm A- C+ D- G+". */
export function sailKey({ corners, tension }: Rig): string {
  const ties = sortBy(corners, ({ anchor }) => anchor.charCodeAt(0));
  return [tension, ...ties.map(({ anchor, high }) => anchor + (high ? "+" : "-"))].join(" ");
}

/** What one player's night adds to the picture of the crowd. */
export interface Worked {
  night: number;
  sail: string;
  won: boolean;
  pay: number;
  cost: number;
  extras: string[];
  /** How many squalls were stayed for. */
  stays: number;
}

export function workedIn({ night, rig, won, invoice, story, lull }: NightResult): Worked {
  return {
    night,
    sail: sailKey(rig),
    won,
    pay: invoice.pay,
    cost: invoice.spent,
    extras: story?.extras ?? [],
    stays: story?.stays.length ?? Number(lull?.overtime ?? false),
  };
}
