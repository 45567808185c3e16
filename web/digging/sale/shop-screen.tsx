import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { byId } from "../../../shared/core/lists.ts";
import type { CrateLabel, Here, SleeveView } from "../../../shared/sale/schema/view.ts";
import { ActionBar, Button } from "../../base/ui/button.tsx";
import { Dialog } from "../../base/ui/dialog.tsx";
import { BagButton, Digging } from "./bag.tsx";
import { Blocks, Hours, timeIn } from "./clock.tsx";
import { Counter, Priced, WorthLine } from "./counter.tsx";
import type { MarketProps, PlaceProps } from "./place.ts";
import { Markdown } from "./street-map.tsx";
import { canDigOn, WantsAt } from "./street-screen.tsx";
import "./shop.css";

export function ShopScreen(props: PlaceProps & { here: Here }): VNode {
  const { view, here } = props;
  const shop = byId(view.shops, here.shopId);
  return (
    <>
      <Digging view={view}>
        <div class={`sale-awning ${shop.kind}`} />
        <div class="sale-head">
          <h1 tabIndex={-1}>
            {shop.name} <Markdown shop={shop} />
          </h1>
          <BagButton view={view} />
        </div>
        <div>
          <p class="spread small">
            <b>It's {timeIn(view, 0)}</b>
            <span>{here.door === "shut" ? "Shut" : `Shuts at ${view.clock.times[shop.shutsAt]}`}</span>
          </p>
          <Hours view={view} shop={shop} />
        </div>
        <p class="soft">{here.door === "open" ? `${shop.keeper}: “${here.greeting}”` : here.greeting}</p>
        <WantsAt view={view} shop={shop} />
        {here.door === "not-yet" && <p class="sale-shutter display">Opens {timeIn(view, here.waitThirds)}</p>}
        <div class="sale-crates">
          {here.crates.map((crate) => (
            <CrateButton key={crate.id} {...props} crate={crate} />
          ))}
        </div>
        {here.window && <ShopWindow {...props} sleeve={here.window} />}
      </Digging>
      <ActionBar>
        <WaysOut {...props} />
      </ActionBar>
    </>
  );
}

function WaysOut({ view, send, turnTo, here }: PlaceProps & { here: Here }): VNode {
  if (!canDigOn(view)) {
    return (
      <Button kind="primary" onClick={() => send({ type: "go-home" })}>
        Call it a day
      </Button>
    );
  }
  const waiting = here.door === "not-yet";
  const dugOut = here.door === "shut" || (!waiting && here.crates.every(({ opened }) => opened));
  return (
    <>
      <Button kind={dugOut ? "primary" : "plain"} onClick={() => turnTo("street")}>
        {waiting ? "Street" : "Out to the street"}
      </Button>
      {waiting && (
        <Button kind="primary" onClick={() => send({ type: "wait-for-door" })}>
          <Blocks thirds={here.waitThirds} /> Wait till {timeIn(view, here.waitThirds)}
        </Button>
      )}
    </>
  );
}

function CrateButton({ view, send, turnTo, crate }: PlaceProps & { crate: CrateLabel }): VNode {
  const inHand = crate.id === view.crate?.id;
  const closed = !inHand && crate.barred !== null;
  const cost = crate.opened ? "Look again, free" : `Dig till ${timeIn(view, crate.thirds)}`;
  return (
    <button
      type="button"
      class={crate.opened ? "sale-crate opened" : "sale-crate"}
      disabled={closed}
      onClick={() => (inHand ? turnTo("crate") : send({ type: "open-crate", crateId: crate.id }))}
    >
      <span class="sale-wood">
        <b class="sale-tape">{crate.genre}</b> <span class="unseen">crate.</span>{" "}
        <span>
          <Blocks thirds={closed ? 0 : crate.thirds} /> {closed ? "Packed away" : cost}
        </span>
      </span>
    </button>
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
