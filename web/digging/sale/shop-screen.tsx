import "./shop.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { at, byId } from "../../../shared/core/lists.ts";
import type { Here, SleeveView } from "../../../shared/sale/schema/view.ts";
import { ActionBar, Button } from "../../base/ui/button.tsx";
import { Dialog } from "../../base/ui/dialog.tsx";
import { BagButton, Digging } from "./bag.tsx";
import { Blocks, Hours, timeIn } from "./clock.tsx";
import { Counter, Priced, useTillSound, WorthLine } from "./counter.tsx";
import { Crate, spreadOut, useCrateInHand } from "./crate.tsx";
import { Crates } from "./crates.tsx";
import { canDigOn, HomeButton } from "./home-button.tsx";
import type { MarketProps, PlaceProps } from "./place.ts";
import { Markdown } from "./street-map.tsx";
import { WantsAt } from "./street-screen.tsx";

type ShopProps = PlaceProps & { here: Here };

/** A shop is one screen: its crates, the one in hand spread out under them, and the counter. */
export function ShopScreen(props: ShopProps): VNode {
  const { view, here, strip } = props;
  const shop = byId(view.shops, here.shopId);
  const inHand = useCrateInHand(view);
  useTillSound(view);
  return (
    <>
      <Digging view={view}>
        <Shopfront {...props} />
        {!inHand && (
          <>
            <p class="soft">{here.door === "open" ? `${shop.keeper}: “${here.greeting}”` : here.greeting}</p>
            <WantsAt view={view} shop={shop} />
          </>
        )}
        {here.door === "not-yet" && <p class="sale-shutter display">Opens {timeIn(view, here.waitThirds)}</p>}
        <Crates {...props} labels={here.crates} />
        {inHand && <Crate {...props} {...inHand} />}
        {here.window && <ShopWindow {...props} sleeve={here.window} />}
        {strip}
      </Digging>
      {inHand ? (
        <ActionBar>
          <Counter {...props} sleeve={at(inHand.sleeves, inHand.index)} showsTrack={!spreadOut.value} />
        </ActionBar>
      ) : (
        <WayOn {...props} />
      )}
    </>
  );
}

function Shopfront({ view, send, turnTo, here }: ShopProps): VNode {
  const shop = byId(view.shops, here.shopId);
  return (
    <>
      <div class={`sale-awning ${shop.kind}`} />
      <div class="sale-head sale-shopfront">
        <h1 tabIndex={-1}>{shop.name}</h1>
        <BagButton view={view} />
        <Button onClick={() => turnTo("street")}>Street</Button>
        <HomeButton view={view} send={send}>
          Home
        </HomeButton>
      </div>
      <p class="sale-time small">
        <Markdown shop={shop} /> <b>{timeIn(view, 0)}</b> <Hours view={view} shop={shop} />{" "}
        {here.door === "shut" ? "Shut" : `Shuts ${view.clock.times[shop.shutsAt]}`}
      </p>
    </>
  );
}

/** With no crate in hand, the one thing to do if it is not to open one. */
function WayOn({ view, send, here }: ShopProps): VNode | null {
  if (!canDigOn(view)) {
    return (
      <ActionBar>
        <HomeButton view={view} send={send} isMain>
          Call it a day
        </HomeButton>
      </ActionBar>
    );
  }
  if (here.door !== "not-yet") return null;
  return (
    <ActionBar>
      <Button kind="primary" onClick={() => send({ type: "wait-for-door" })}>
        <Blocks thirds={here.waitThirds} /> Wait till {timeIn(view, here.waitThirds)}
      </Button>
    </ActionBar>
  );
}

function ShopWindow({ view, send, sleeve }: MarketProps & { sleeve: SleeveView }): VNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="sale-window card" onClick={() => setOpen(true)}>
        <Priced sleeve={sleeve} />
        <span>
          <span class="eyebrow">In the window</span> <b class="display">{sleeve.record.title}</b>{" "}
          <WorthLine sleeve={sleeve} />
        </span>
      </button>
      {open && (
        <Dialog title="In the window" onClose={() => setOpen(false)}>
          <div class="sale-showpiece">
            <Priced sleeve={sleeve} />
          </div>
          <Counter view={view} send={send} sleeve={sleeve} />
        </Dialog>
      )}
    </>
  );
}
