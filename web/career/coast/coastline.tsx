import type { VNode } from "preact";
import type { TownView } from "../../../shared/sale/schema/town.ts";
import { disc, makeRoll, times } from "../../base/ui/shapes.ts";

export const WIDTH_KM = 360;
const BELOW_LAST_TOWN_KM = 44;

export function heightKm(towns: TownView[]): number {
  return Math.max(...towns.map(({ yKm }) => yKm)) + BELOW_LAST_TOWN_KM;
}

/** A line down the map through each town, so far east of it, that bends by `bayKm` between one and the next. */
function alongCoast(towns: TownView[], eastKm: number, bayKm: number): string {
  const roll = makeRoll(towns.length);
  const points = towns.map(({ xKm, yKm }) => ({ x: xKm + eastKm, y: yKm }));
  const last = { x: points.at(-1)?.x ?? 0, y: heightKm(towns) + 20 };
  let from = { x: points[0]?.x ?? 0, y: -20 };
  const start = `M${from.x} ${from.y}`;
  const bays = [...points, last].map((to) => {
    const [bay, third] = [roll(-1, 0.5) * bayKm, (to.y - from.y) / 3];
    const curve = `C${from.x + bay} ${from.y + third} ${to.x + bay} ${to.y - third} ${to.x} ${to.y}`;
    from = to;
    return curve;
  });
  return start + bays.join("");
}

/** The land, the highway and the sea behind the towns. */
export function Coastline({ towns }: { towns: TownView[] }): VNode {
  const height = heightKm(towns);
  const roll = makeRoll(height);
  const shore = alongCoast(towns, 9, 22);
  const inland = (westKm: number): { x: number; y: number }[] =>
    towns.map(({ xKm, yKm }) => ({ x: roll(0, xKm - westKm), y: yKm + roll(-20, 20) }));
  const peaks = [...inland(80), ...inland(95)].map(({ x, y }) => `M${x} ${y}l9-15 6 9 4-5 8 11z`);
  const bush = [...inland(40), ...inland(40)].map(({ x, y }) => disc(x, y, 4) + disc(x + 6, y + 3, 3));
  const ripples = times(towns.length, () => `M${roll(150, WIDTH_KM)} ${roll(0, height)}q4-4 8 0t8 0`);
  return (
    <svg viewBox={`0 0 ${WIDTH_KM} ${height}`} preserveAspectRatio="none" aria-hidden="true">
      <path class="ripples" d={ripples.join("")} />

      <path class="land" d={`${shore}H-20V-20z`} />
      <path class="bush" d={bush.join("")} />
      <path class="peaks" d={peaks.join("")} />
      <path class="highway" d={alongCoast(towns, -6, 20)} />
    </svg>
  );
}
