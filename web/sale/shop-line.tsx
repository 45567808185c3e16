import type { ComponentChildren, VNode } from "preact";
import { counted } from "../../shared/core/words.ts";
import type { MarketView, ShopView } from "../../shared/sale/schema/view.ts";
import { Hours, openingHours } from "./clock.tsx";
import { letterOf } from "./street-map.tsx";

export function Markdown({ shop }: { shop: ShopView }): VNode | null {
  return shop.percentOff ? <b class="sale-markdown">{shop.percentOff}% off</b> : null;
}

/** A shop as the paper and the street list it. */
export function ShopLine(props: { view: MarketView; shop: ShopView; children?: ComponentChildren }): VNode {
  const { view, shop } = props;
  return (
    <span class="sale-line">
      <b class="sale-letter" aria-hidden="true">
        {letterOf(shop)}
      </b>
      <span class="spread">
        <b class="display">{shop.name}</b> <Markdown shop={shop} />
      </span>{" "}
      <small class="soft">
        {shop.kind === "stall" ? "Stall" : "Shop"} · {counted(shop.crateCount, "crate")} ·{" "}
        {openingHours(view, shop)}
      </small>{" "}
      <Hours view={view} shop={shop} />
      {props.children}
    </span>
  );
}
