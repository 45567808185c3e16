import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { at } from "../../../shared/core/lists.ts";
import { useBackSteps } from "../../base/ui/back-steps.ts";
import { CrateScreen } from "./crate-screen.tsx";
import { DocketScreen } from "./docket-screen.tsx";
import { PaperScreen } from "./paper-screen.tsx";
import type { MarketProps, Place } from "./place.ts";
import { ShopScreen } from "./shop-screen.tsx";
import { StreetScreen } from "./street-screen.tsx";
import "./sale.css";

/** From the outside in. */
const PLACES: readonly Place[] = ["street", "shop", "crate"];

/** A daytime: the paper, the digging and the docket. */
export function MarketScreen({ view, send }: MarketProps): VNode {
  const { phase, here, crate } = view;
  // A turn of the head lasts only until the player moves or picks up another crate.
  const spot = `${view.day} ${phase} ${view.clock.now} ${here?.shopId} ${crate?.id}`;
  const [turned, setTurned] = useState<{ spot: string; place: Place } | null>(null);
  if (turned && turned.spot !== spot) setTurned(null);
  const wanted = turned?.spot === spot ? turned.place : "crate";
  const place = wanted === "crate" && !crate ? "shop" : wanted;
  const turnTo = (to: Place): void => setTurned({ spot, place: to });
  const props = { view, send, turnTo };
  useBackSteps(phase === "digging" ? PLACES.indexOf(place) : 0, (depth) => turnTo(at(PLACES, depth)));

  useLayoutEffect(() => {
    scrollTo(0, 0);
    document.querySelector<HTMLElement>("main h1")?.focus({ preventScroll: true });
  }, [spot, place]);

  if (view.docket) return <DocketScreen {...props} docket={view.docket} />;
  if (phase === "paper" || !here) return <PaperScreen {...props} />;
  if (place === "street") return <StreetScreen {...props} />;
  if (place === "crate" && crate) return <CrateScreen key={crate.id} {...props} crate={crate} />;
  return <ShopScreen {...props} here={here} />;
}
