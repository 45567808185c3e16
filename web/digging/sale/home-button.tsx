import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { MarketView } from "../../../shared/sale/schema/view.ts";
import { Button } from "../../base/ui/button.tsx";
import { Dialog } from "../../base/ui/dialog.tsx";
import { timeIn } from "./clock.tsx";
import type { MarketProps } from "./place.ts";

/** Whether there is room in the bag, and a door still to be open. */
export function canDigOn({ bag, here, shops }: MarketView): boolean {
  const isDoorLeft = here?.door !== "shut" || shops.some(({ walk }) => walk && !walk.barred);
  return isDoorLeft && bag.finds.length < bag.slots;
}

interface HomeButtonProps extends MarketProps {
  /** It is the screen's orange button once there is nothing left to dig. */
  isMain?: boolean;
  children: ComponentChildren;
}

/** Ends the day, and asks first while there is digging left. */
export function HomeButton({ view, send, isMain, children }: HomeButtonProps): VNode {
  const [isUnsure, setUnsure] = useState(false);
  const isEarly = canDigOn(view);
  const goHome = (): unknown => send({ type: "go-home" });
  return (
    <>
      <Button
        kind={isMain && !isEarly ? "primary" : "plain"}
        onClick={isEarly ? () => setUnsure(true) : goHome}
      >
        {children}
      </Button>
      {isUnsure && (
        <Dialog title="Finished already?" onClose={() => setUnsure(false)}>
          <p>It's only {timeIn(view, 0)}, and there's still a door open.</p>
          <Button kind="primary" onClick={goHome}>
            Go home
          </Button>
        </Dialog>
      )}
    </>
  );
}
