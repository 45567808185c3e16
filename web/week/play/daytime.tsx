import type { VNode } from "preact";
import type { WeekView } from "../../../shared/game/week/schema.ts";
import type { MarketView } from "../../../shared/sale/schema/view.ts";
import { MarketScreen } from "../../digging/sale/market-screen.tsx";
import type { MarketProps } from "../../digging/sale/place.ts";
import { WeekStrip } from "../strip/week-strip.tsx";

interface DaytimeProps {
  view: WeekView;
  market: MarketView;
  send: MarketProps["send"];
}

/** The shops, with as much of the week as bears on what to dig for. */
export function Daytime({ view, market, send }: DaytimeProps): VNode {
  const { stereo } = view;
  return (
    <MarketScreen
      view={market}
      send={send}
      stereo={stereo}
      strip={stereo?.canChange && <WeekStrip view={view} />}
    />
  );
}
