import type { ComponentChildren } from "preact";
import type { StereoView } from "../../../shared/game/week/schema.ts";
import type { MarketAction } from "../../../shared/sale/schema/market.ts";
import type { MarketView } from "../../../shared/sale/schema/view.ts";
import type { Send } from "../../base/api/send.ts";

export interface MarketProps {
  view: MarketView;
  /** What the van already holds, in a week that has tracks. */
  stereo?: StereoView | undefined;
  /** The week's nights, which say what tracks are worth digging for. */
  strip?: ComponentChildren;
  send: Send<MarketAction | { type: "next" }>;
}

/** Where the player is looking. Turning from one to the other is free, so the server never hears of it. */
export type Place = "shop" | "street";

export interface PlaceProps extends MarketProps {
  turnTo: (place: Place) => void;
}
