import type { VNode } from "preact";
import { range } from "../../../shared/core/lists.ts";
import type { MarketView, ShopView } from "../../../shared/sale/schema/view.ts";
import "./clock.css";

/** How the clock will read so many thirds from now. */
export function timeIn({ clock }: MarketView, thirds: number): string {
  return clock.times[clock.now + thirds] ?? "late";
}

/** A cost in time: one block for each that it takes from the day's bar. */
export function Blocks({ thirds }: { thirds: number }): VNode {
  return (
    <span class="sale-blocks" aria-hidden="true">
      {range(thirds).map((third) => (
        <i key={third} />
      ))}
    </span>
  );
}

/** The thirds in which any door in town is open. */
function tradingDay({ shops }: MarketView): number[] {
  const first = Math.min(...shops.map(({ opensAt }) => opensAt));
  return range(Math.max(...shops.map(({ shutsAt }) => shutsAt))).slice(first);
}

/** The day as a bar of blocks, with those in which a shop can still be dug filled in. */
export function Hours({ view, shop }: { view: MarketView; shop: ShopView }): VNode {
  const stateAt = (third: number): string => {
    if (third < view.clock.now) return "past";
    if (third < shop.opensAt || third >= shop.shutsAt) return "shut";
    return shop.percentOff && !shop.entered && third >= shop.lateAt ? "late" : "open";
  };
  return (
    <span class="sale-hours" aria-hidden="true">
      {tradingDay(view).map((third) => (
        <i key={third} class={stateAt(third)} />
      ))}
    </span>
  );
}

export function openingHours({ clock }: MarketView, { opensAt, shutsAt }: ShopView): string {
  return `${clock.times[opensAt]} to ${clock.times[shutsAt]}`;
}
