import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { useBackSteps } from "../../base/ui/back-steps.ts";
import { DocketScreen } from "./docket-screen.tsx";
import { PaperScreen } from "./paper-screen.tsx";
import type { MarketProps, Place } from "./place.ts";
import { ShopScreen } from "./shop-screen.tsx";
import { StreetScreen } from "./street-screen.tsx";
import "./sale.css";

/** A daytime: the paper, the digging and the docket. */
export function MarketScreen(props: MarketProps): VNode {
  const { view } = props;
  const { phase, here, crate } = view;
  // A turn of the head lasts only until the player moves or picks up another crate.
  const spot = `${view.day} ${phase} ${view.clock.now} ${here?.shopId} ${crate?.id}`;
  const [outsideAt, setOutsideAt] = useState<string | null>(null);
  if (outsideAt !== null && outsideAt !== spot) setOutsideAt(null);
  const isOutside = outsideAt === spot;
  const turnTo = (place: Place): void => setOutsideAt(place === "street" ? spot : null);
  useBackSteps(phase === "digging" && !isOutside ? 1 : 0, (depth) => turnTo(depth ? "shop" : "street"));

  useLayoutEffect(() => {
    scrollTo(0, 0);
    document.querySelector<HTMLElement>("main h1")?.focus({ preventScroll: true });
  }, [view.day, phase, here?.shopId, here?.door === "not-yet", isOutside]);

  if (view.docket) return <DocketScreen {...props} docket={view.docket} />;
  if (phase === "paper" || !here) return <PaperScreen {...props} />;
  if (isOutside) return <StreetScreen {...props} turnTo={turnTo} />;
  return <ShopScreen {...props} turnTo={turnTo} here={here} />;
}
