import "./riffle.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { SleeveView } from "../../../shared/sale/schema/view.ts";
import { Button } from "../../base/ui/button.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { Priced } from "./counter.tsx";

/** A drag this long turns a sleeve. One under the slop is a tap, which turns it too. */
const SWIPE_PX = 36;
const TAP_SLOP_PX = 8;
const SLEEVES_BEHIND = 5;

interface RiffleProps {
  sleeves: SleeveView[];
  index: number;
  flip: (by: number) => void;
}

/** The sleeves standing in their crate. The front one tips forward under the finger. */
function Standing({ sleeves, index, flip }: RiffleProps): VNode {
  const [drag, setDrag] = useState<{ fromX: number; byPx: number } | null>(null);
  const release = ({ clientX }: PointerEvent): void => {
    setDrag(null);
    if (!drag) return;
    const byPx = clientX - drag.fromX;
    if (byPx > SWIPE_PX) flip(-1);
    else if (byPx < -SWIPE_PX || Math.abs(byPx) < TAP_SLOP_PX) flip(1);
  };
  return (
    <div
      class="sale-riffle"
      data-dragging={drag !== null}
      style={{ "--tip": `${Math.max(-60, Math.min(8, (drag?.byPx ?? 0) / 2))}deg` }}
      onPointerDown={(event) => {
        event.currentTarget.setPointerCapture(event.pointerId);
        setDrag({ fromX: event.clientX, byPx: 0 });
      }}
      onPointerMove={({ clientX }) => drag && setDrag({ ...drag, byPx: clientX - drag.fromX })}
      onPointerUp={release}
      onPointerCancel={() => setDrag(null)}
    >
      {sleeves.map((sleeve, place) => {
        const depth = place - index;
        if (depth < -1 || depth > SLEEVES_BEHIND) return null;
        return (
          <div key={sleeve.id} data-depth={depth} aria-hidden={depth !== 0} style={{ "--depth": depth }}>
            <Priced sleeve={sleeve} />
          </div>
        );
      })}
    </div>
  );
}

/** A crate stacked up, to be flipped through one big sleeve at a time. */
export function Riffle({ sleeves, index, flip }: RiffleProps): VNode {
  return (
    <div class="sale-box">
      <Standing sleeves={sleeves} index={index} flip={flip} />
      <div class="sale-wood">
        <Button aria-disabled={index === 0} onClick={() => flip(-1)}>
          <Icon name="left" /> Back
        </Button>
        <b class="sale-tape">
          {index + 1} of {sleeves.length}
        </b>
        <Button aria-disabled={index === sleeves.length - 1} onClick={() => flip(1)}>
          Flip <Icon name="right" />
        </Button>
      </div>
    </div>
  );
}
