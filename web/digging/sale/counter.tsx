import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { dollars } from "../../../shared/core/words.ts";
import type { MarketView, SleeveView } from "../../../shared/sale/schema/view.ts";
import { toast } from "../../base/ui/announce.tsx";
import { Button } from "../../base/ui/button.tsx";
import { play } from "../../base/ui/sound.ts";
import { signed } from "../../base/ui/words.ts";
import { nameOf, Sleeve, Sticker } from "../sleeve/sleeve.tsx";
import { Starred } from "./bag.tsx";
import type { MarketProps } from "./place.ts";
import "./counter.css";

/** A sleeve as it sits in a shop, with its price on. */
export function Priced({ sleeve }: { sleeve: SleeveView }): VNode {
  return (
    <span class="sale-priced">
      <Sleeve record={sleeve.record} />
      <Sticker price={sleeve.price} ticket={sleeve.ticket} />
      {sleeve.want && <Starred>Wanted</Starred>}
      {sleeve.bagged && (
        <span class={sleeve.bagged.gem ? "stamp gem" : "stamp"}>
          {sleeve.bagged.gem ? "A gem!" : "Bagged"}
        </span>
      )}
    </span>
  );
}

export function WorthLine({ sleeve: { value, price } }: { sleeve: SleeveView }): VNode {
  if (!value) return <span class="sale-worth soft">Guide not looked up</span>;
  const { guide, worth } = value;
  return (
    <span class="sale-worth">
      {guide ? `Guide ${dollars(guide.low)}–${guide.high}` : "Not in the guide"}{" "}
      <b class="display">
        worth {dollars(worth)} <span class={worth > price ? "good" : "bad"}>({signed(worth - price)})</span>
      </b>
    </span>
  );
}

function Advice({ view, sleeve }: { view: MarketView; sleeve: SleeveView }): VNode {
  const { bagged, barred, want } = sleeve;
  const left = view.wallet - sleeve.price;
  const bonus = bagged?.bonus ?? want?.bonus;
  const eatsRig = !barred && view.rigCost !== null && left < view.rigCost;
  return (
    <p class="small">
      {Boolean(bonus) && <Starred>Want list {signed(bonus ?? 0)}</Starred>}{" "}
      {barred && !bagged && barred.message}
      {eatsRig && (
        <b class="warn">
          Leaves {dollars(left)}. Tonight's rig is about {dollars(view.rigCost ?? 0)}.
        </b>
      )}
    </p>
  );
}

/** What is known of one record, and the two things that can be done with it. */
export function Counter({ view, send, sleeve }: MarketProps & { sleeve: SleeveView }): VNode {
  const { id: recordId, record, barred } = sleeve;
  const canLookUp = !sleeve.value && view.lookUpsLeft > 0;
  useTillSound(view);
  return (
    <div class="sale-counter">
      <div aria-live="polite" aria-atomic="true">
        <span class="unseen">
          {nameOf(record)}. {sleeve.ticket && "Red ticket,"} {dollars(sleeve.price)}.{" "}
          {sleeve.bagged && "Bagged."}
        </span>
        <p class="spread">
          <b>
            {record.label} · {record.year}
          </b>{" "}
          <span class="soft">{record.genre}</span>
        </p>
        <WorthLine sleeve={sleeve} />
        <Advice view={view} sleeve={sleeve} />
      </div>
      <Button aria-disabled={!canLookUp} onClick={() => canLookUp && send({ type: "look-up", recordId })}>
        Look up <small>{view.lookUpsLeft} left</small>
      </Button>
      <Button
        kind="primary"
        aria-disabled={barred !== null}
        onClick={() => barred || send({ type: "bag-record", recordId })}
      >
        {sleeve.bagged ? "In the bag" : `Bag it · ${dollars(sleeve.price)}`}
      </Button>
    </div>
  );
}

/** Rings up each record as it lands in the bag. */
function useTillSound({ bag }: MarketView): void {
  const heard = useRef(bag.finds.length);
  useEffect(() => {
    const find = bag.finds[heard.current];
    heard.current = bag.finds.length;
    if (!find) return;
    play(find.gem ? "win" : "cash");
    if (find.gem) toast(`A gem: ${dollars(find.paid)} for a record worth ${dollars(find.worth)}.`);
  }, [bag.finds.length]);
}
