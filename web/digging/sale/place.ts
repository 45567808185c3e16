import type { WeekView } from "../../../shared/game/week/schema.ts";
import type { MarketAction } from "../../../shared/sale/schema/market.ts";
import type { MarketView } from "../../../shared/sale/schema/view.ts";
import type { Send } from "../../base/api/send.ts";

export interface MarketProps {
  view: MarketView;
  /** The week around it, for its strip and its stereo. */
  week?: WeekView | undefined;
  send: Send<MarketAction | { type: "next" }>;
}

/** Where the player is looking. Turning from one to another is free, so the server never hears of it. */
export type Place = "crate" | "shop" | "street";

export interface PlaceProps extends MarketProps {
  turnTo: (place: Place) => void;
}
