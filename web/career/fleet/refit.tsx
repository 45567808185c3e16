import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { dollars } from "../../../shared/core/words.ts";
import type { ShipPart } from "../../../shared/fleet/schema/state.ts";
import type { ShipView, UpgradeOffer } from "../../../shared/fleet/schema/view.ts";
import { announce } from "../../base/ui/announce.tsx";
import { play } from "../../base/ui/sound.ts";
import { content, type FleetProps, millionKm } from "./catalogue.ts";
import { Figures, Offer } from "./notes.tsx";

interface RefitProps {
  ship: ShipView;
  send: FleetProps["send"];
}

const RAISES_TO: Record<ShipPart, (figure: number) => string> = {
  tank: (figure) => `Range goes to ${millionKm(figure)}`,
  engine: (figure) => `Speed goes to ${figure} million km a day`,
  hold: (figure) => `Hold goes to ${figure} tonnes`,
};

function Upgrade({ ship, send, offer: { part, level, next } }: RefitProps & { offer: UpgradeOffer }): VNode {
  const { name, levels } = content.fleet.upgrades[part];
  const heading = (
    <b>
      {name} · {level} of {levels}
    </b>
  );
  if (!next) return <p>{heading}</p>;
  const fit = async (): Promise<void> => {
    if (!(await send({ type: "upgrade-ship", shipId: ship.id, part }))) return;
    play("clip");
    announce(`${RAISES_TO[part](next.figure)}.`);
  };
  const label = (
    <span>
      Fit<span class="unseen"> {name}</span> · {dollars(next.price)}
    </span>
  );
  return (
    <Offer label={label} blocked={next.blocked} onTake={fit}>
      {heading}
      <small class="soft">{RAISES_TO[part](next.figure)}</small>
    </Offer>
  );
}

function Sell({ ship, send }: RefitProps): VNode {
  const [asked, setAsked] = useState(false);
  const price = dollars(ship.sale.price);
  const sell = async (): Promise<void> => {
    if (!(await send({ type: "sell-ship", shipId: ship.id }))) return;
    play("cash");
    announce(`${ship.name} sold for ${price}.`);
  };
  return (
    <Offer
      kind="danger"
      label={asked ? "Yes, sell it" : `Sell · ${price}`}
      blocked={ship.sale.blocked}
      onTake={asked ? sell : () => setAsked(true)}
    >
      <b>{asked ? `Part with ${ship.name} for ${price}?` : "Sell where it stands"}</b>
    </Offer>
  );
}

export function Refit({ ship, send }: RefitProps): VNode {
  return (
    <>
      <Figures of={ship} />
      <div class="fleet-refit">
        {ship.upgrades.map((offer) => (
          <Upgrade key={offer.part} ship={ship} send={send} offer={offer} />
        ))}
        <Sell ship={ship} send={send} />
      </div>
    </>
  );
}
