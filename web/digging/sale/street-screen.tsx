import type { VNode } from "preact";
import type { MarketView, ShopView, Walk } from "../../../shared/sale/schema/view.ts";
import { ActionBar } from "../../base/ui/button.tsx";
import { BagButton, Digging, Starred, stockistOf } from "./bag.tsx";
import { Blocks, timeIn } from "./clock.tsx";
import { HomeButton } from "./home-button.tsx";
import type { PlaceProps } from "./place.ts";
import { ShopLine, StreetMap } from "./street-map.tsx";

export function StreetScreen({ view, send, turnTo }: PlaceProps): VNode {
  return (
    <>
      <Digging view={view}>
        <div class="sale-head">
          <h1 tabIndex={-1}>
            {view.town} <small>{timeIn(view, 0)}</small>
          </h1>
          <BagButton view={view} />
        </div>
        <StreetMap view={view} />
        {view.shops.map((shop) => (
          <button
            key={shop.id}
            type="button"
            class="sale-walk card"
            disabled={Boolean(shop.walk?.barred)}
            onClick={() => (shop.walk ? send({ type: "walk-to-shop", shopId: shop.id }) : turnTo("shop"))}
          >
            <ShopLine view={view} shop={shop}>
              <span>
                {shop.walk ? <WalkCost view={view} walk={shop.walk} /> : "You're here. Back to the shop."}
              </span>
              <WantsAt view={view} shop={shop} />
            </ShopLine>
          </button>
        ))}
      </Digging>
      <ActionBar>
        <HomeButton view={view} send={send} isMain>
          Call it a day
        </HomeButton>
      </ActionBar>
    </>
  );
}

function WalkCost({ view, walk }: { view: MarketView; walk: Walk }): VNode {
  if (walk.barred) return <>{walk.barred.message}</>;
  return (
    <>
      <Blocks thirds={walk.thirds} /> <b>Walk there by {timeIn(view, walk.thirds)}</b>
      {walk.waitThirds > 0 && `, then wait till ${timeIn(view, walk.thirds + walk.waitThirds)}`}.
      {walk.late && <span class="bad"> Half its tickets will be gone.</span>}
    </>
  );
}

export function WantsAt({ view, shop }: { view: MarketView; shop: ShopView }): VNode | null {
  const wants = view.bag.wants.filter(({ id, filled }) => !filled && stockistOf(view, id) === shop.name);
  return wants.length > 0 ? (
    <Starred>The paper says: {wants.map(({ text }) => text).join("; ")}</Starred>
  ) : null;
}
