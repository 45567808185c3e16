import { at, range } from "../core/lists.ts";
import { distance, lerp } from "../core/maths.ts";
import type { SaleContent } from "./schema/content.ts";
import type { Shop, ShopKind } from "./schema/town.ts";
import type { Here } from "./schema/view.ts";

// There is no stopwatch: the day moves in thirds of a segment, and only when the player spends them.

const THIRDS = 3;

export interface Hours {
  opensAt: number;
  /** The start of the last open segment. */
  lateAt: number;
  shutsAt: number;
}

export function hoursOf(sale: SaleContent, kind: ShopKind): Hours {
  const { opensHour, shutsHour } = sale.shops[kind];
  const isOpen = (minute: number): boolean => minute >= opensHour * 60 && minute < shutsHour * 60;
  const lateAt = sale.clock.segmentMinutes.findLastIndex(isOpen) * THIRDS;
  return { opensAt: sale.clock.segmentMinutes.findIndex(isOpen) * THIRDS, lateAt, shutsAt: lateAt + THIRDS };
}

export function doorAt(sale: SaleContent, shop: Shop, now: number): Here["door"] {
  const { opensAt, shutsAt } = hoursOf(sale, shop.kind);
  if (now < opensAt) return "not-yet";
  return now < shutsAt ? "open" : "shut";
}

export function waitThirds(sale: SaleContent, shop: Shop, now: number): number {
  return Math.max(0, hoursOf(sale, shop.kind).opensAt - now);
}

export type Place = Pick<Shop, "xM" | "yM">;

export function metresBetween(from: Place, to: Place): number {
  return distance(to.xM - from.xM, to.yM - from.yM);
}

export function walkThirds(sale: SaleContent, from: Place, to: Place): number {
  return Math.round(metresBetween(from, to) / sale.clock.metresPerThird);
}

/** How each third of the day reads, such as "1:30 pm". */
export function clockTimes(sale: SaleContent): string[] {
  const starts = sale.clock.segmentMinutes;
  return range((starts.length - 1) * THIRDS + 1).map((third) => {
    const from = at(starts, Math.floor(third / THIRDS));
    const to = at(starts, Math.ceil(third / THIRDS));
    return timeOfDay(Math.round(lerp(from, to, (third % THIRDS) / THIRDS)));
  });
}

function timeOfDay(minutes: number): string {
  const hour = Math.floor(minutes / 60);
  return `${hour % 12 || 12}:${String(minutes % 60).padStart(2, "0")} ${hour < 12 ? "am" : "pm"}`;
}
