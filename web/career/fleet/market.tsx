import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { at } from "../../../shared/core/lists.ts";
import { dollars } from "../../../shared/core/words.ts";
import type { Listing } from "../../../shared/fleet/schema/view.ts";
import { toast } from "../../base/ui/announce.tsx";
import { Button } from "../../base/ui/button.tsx";
import { Choice } from "../../base/ui/choice.tsx";
import { Dialog } from "../../base/ui/dialog.tsx";
import { play } from "../../base/ui/sound.ts";
import { LONG_SPAN_HOURS } from "./bodies.ts";
import { type FleetProps, modelOf, portOf } from "./catalogue.ts";
import { Figures, Offer } from "./notes.tsx";
import { ShipDrawing } from "./ship-drawing.tsx";
import { Windows } from "./windows.tsx";

interface MarketProps extends FleetProps {
  onBought: () => void;
}

function Purchase(props: MarketProps & { listing: Listing; onClose: () => void }): VNode {
  const { view, send, listing, onBought, onClose } = props;
  const model = modelOf(listing.modelId);
  const [hqIndex, setHqIndex] = useState(0);
  const { portId, blocked } = at(listing.deliveries, hqIndex);
  const hqs = listing.deliveries.map((hq, value) => ({ value, label: portOf(hq.portId).shortName }));
  const buy = async (): Promise<void> => {
    if (!(await send({ type: "buy-ship", modelId: model.id, portId }))) return;
    play("cash");
    toast(`Your ${model.name} is on the pad.`);
    onBought();
    scrollTo(0, 0);
  };
  return (
    <Dialog title={model.name} onClose={onClose}>
      <ShipDrawing modelId={model.id} flying />
      {hqs.length > 1 && (
        <Choice showLabel label="Deliver to" options={hqs} value={hqIndex} onChange={setHqIndex} />
      )}
      <h3 class="eyebrow">From {portOf(portId).spokenName}, the next three years</h3>
      <Windows view={view} spec={model} from={portId} spanHours={LONG_SPAN_HOURS} />
      <Offer kind="primary" label={`Buy it · ${dollars(listing.price)}`} blocked={blocked} onTake={buy} />
    </Dialog>
  );
}

function ListingCard({ listing, onOpen }: { listing: Listing; onOpen: () => void }): VNode {
  const model = modelOf(listing.modelId);
  return (
    <li class="card fleet-entry">
      <ShipDrawing modelId={model.id} flying />
      <div class="spread">
        <div>
          <p class="eyebrow">{model.role}</p>
          <h2>{model.name}</h2>
        </div>
        <b class="display fleet-price">{dollars(listing.price)}</b>
      </div>
      <p class="small soft">{model.blurb}</p>
      <Figures of={model} />
      <p class="small fleet-reach">{listing.reachLine}</p>
      <Button onClick={onOpen}>Look over the {model.name}</Button>
    </li>
  );
}

export function Market(props: MarketProps): VNode {
  const [openId, setOpenId] = useState<string | null>(null);
  const open = props.view.market.find(({ modelId }) => modelId === openId);
  return (
    <>
      <ul class="plain fleet-entries" aria-label="Ships for sale">
        {props.view.market.map((listing) => (
          <ListingCard key={listing.modelId} listing={listing} onOpen={() => setOpenId(listing.modelId)} />
        ))}
      </ul>
      {open && <Purchase {...props} listing={open} onClose={() => setOpenId(null)} />}
    </>
  );
}
