import type { ComponentChildren, VNode } from "preact";
import { byId, mean } from "../../../shared/core/lists.ts";
import { counted } from "../../../shared/core/words.ts";
import type { MarketView, ShopView } from "../../../shared/sale/schema/view.ts";
import { box, disc, makeRoll, times } from "../../base/ui/shapes.ts";
import { Hours, openingHours } from "./clock.tsx";
import "./street-map.css";

// The map is drawn in metres. Shops stand on the corners of its blocks.
const BLOCK_M = 60;
const MARGIN_M = 66;
const LEAST_WIDTH_M = 520;
const LEAST_HEIGHT_M = 230;

export function letterOf({ id }: ShopView): string {
  return id.toUpperCase();
}

/** The middle and the size of a stretch that holds all these places with room around them. */
function span(places: number[], leastM: number): [middle: number, size: number] {
  const [low, high] = [Math.min(...places), Math.max(...places)];
  return [(low + high) / 2, Math.max(leastM, high - low + 2 * MARGIN_M)];
}

/** The town from above, with the cost of each walk. The list beside it says the same in words. */
export function StreetMap({ view }: { view: MarketView }): VNode {
  const [x, width] = span(
    view.shops.map(({ xM }) => xM),
    LEAST_WIDTH_M,
  );
  const [y, height] = span(
    view.shops.map(({ yM }) => yM),
    LEAST_HEIGHT_M,
  );
  const shore = x + width / 2 - 24;
  return (
    <svg
      class="sale-map"
      viewBox={`${x - width / 2} ${y - height / 2} ${width} ${height}`}
      aria-hidden="true"
    >
      <TownBlocks name={view.town} />
      <path class="sea" d={`M${shore} -240${"q-14 30 0 60t0 60".repeat(4)}h200v-480z`} />
      {view.streets.map((street) => (
        <Route key={street.from + street.to} view={view} street={street} />
      ))}
      {view.shops.map((shop) => (
        <g
          key={shop.id}
          class={shop.percentOff ? "pin sale" : "pin"}
          transform={`translate(${shop.xM} ${shop.yM})`}
        >
          {shop.walk === null && <circle class="you" r="33" />}
          <path d={shop.kind === "stall" ? "M-23-4L0-24 23-4h-5v24h-36V-4z" : disc(0, 0, 22)} />
          <text y="10">{letterOf(shop)}</text>
        </g>
      ))}
    </svg>
  );
}

function TownBlocks({ name }: { name: string }): VNode {
  const roll = makeRoll([...name].reduce((sum, letter) => sum * 31 + letter.charCodeAt(0), 0) % 1e9);
  const layers = { lots: "", parks: "", trees: "", roofs: "" };
  times(20 * 8, (block) => {
    const [x, y] = [((block % 20) - 10) * BLOCK_M + 6, (Math.floor(block / 20) - 4) * BLOCK_M + 6];
    const isPark = roll(0, 7) < 1;
    layers[isPark ? "parks" : "lots"] += box(x, y, 48, 48);
    for (const [east, south] of [
      [4, 4],
      [26, 4],
      [4, 26],
      [26, 26],
    ] as const) {
      if (isPark || roll(0, 5) < 1)
        layers.trees += disc(x + east + roll(6, 12), y + south + roll(6, 12), roll(4, 8));
      else layers.roofs += box(x + east, y + south, roll(12, 18), roll(12, 18));
    }
  });
  return (
    <g>
      {Object.entries(layers).map(([layer, path]) => (
        <path key={layer} class={layer} d={path} />
      ))}
    </g>
  );
}

function Route({ view, street }: { view: MarketView; street: MarketView["streets"][number] }): VNode {
  const [from, to] = [byId(view.shops, street.from), byId(view.shops, street.to)];
  const [x, y] = [(from.xM + to.xM) / 2, (from.yM + to.yM) / 2];
  const [acrossX, acrossY] = [(to.yM - from.yM) / street.metres, (from.xM - to.xM) / street.metres];
  // It bows away from the middle of town, and a long walk further, so that no label lands on a shop.
  const inward =
    acrossX * (mean(view.shops.map(({ xM }) => xM)) - x) +
    acrossY * (mean(view.shops.map(({ yM }) => yM)) - y);
  const bow = (inward > 0 ? -1 : 1) * Math.min(42, street.metres ** 2 / 1500);
  const step = view.route.indexOf(from.id) - view.route.indexOf(to.id);
  const walked = from.entered && to.entered && Math.abs(step) === 1;
  const width = street.thirds * 15;
  return (
    <g class={walked ? "route walked" : "route"}>
      <path
        d={`M${from.xM} ${from.yM}Q${x + acrossX * bow * 2} ${y + acrossY * bow * 2} ${to.xM} ${to.yM}`}
      />
      <g transform={`translate(${x + acrossX * bow - width / 2} ${y + acrossY * bow})`}>
        <rect x="-6" y="-13" width={width + 12} height="26" rx="8" />
        <path class="cost" d={times(street.thirds, (third) => box(third * 15 + 2, -6, 11, 12)).join("")} />
      </g>
    </g>
  );
}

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
