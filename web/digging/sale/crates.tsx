import "./crates.css";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { CrateLabel } from "../../../shared/sale/schema/view.ts";
import { Tape } from "../../base/ui/tape.tsx";
import { Blocks, timeIn } from "./clock.tsx";
import type { MarketProps } from "./place.ts";

function CrateButton({ view, send, label }: MarketProps & { label: CrateLabel }): VNode {
  const { id, genre, family, opened, thirds } = label;
  const isInHand = id === view.crate?.id;
  const isClosed = !isInHand && label.barred !== null;
  const cost = opened ? "Look again, free" : `Dig till ${timeIn(view, thirds)}`;
  return (
    <button
      type="button"
      class={opened ? "sale-crate opened" : "sale-crate"}
      aria-current={isInHand || undefined}
      disabled={isClosed}
      onClick={() => isInHand || send({ type: "open-crate", crateId: id })}
    >
      <span class="sale-wood">
        <b class="sale-tape">
          {family && <Tape genre={genre} />} {genre}
        </b>{" "}
        {family && (
          <span class="sale-family">
            <span class={view.crate ? "unseen" : undefined}>Tracks for </span>
            {family}
          </span>
        )}{" "}
        <span class="unseen">crate.</span>{" "}
        <span class={view.crate && family ? "unseen" : undefined}>
          <Blocks thirds={isClosed ? 0 : thirds} /> {isInHand ? "In hand" : isClosed ? "Packed away" : cost}
        </span>
      </span>
    </button>
  );
}

/** A shop's crates. Once one is in hand they close up into a row, and any other is still one tap away. */
export function Crates({ labels, ...props }: MarketProps & { labels: CrateLabel[] }): VNode {
  const inHand = props.view.crate?.id;
  useEffect(() => {
    document.querySelector(".sale-crate[aria-current=true]")?.scrollIntoView({ block: "nearest" });
  }, [inHand]);
  return (
    <div class={inHand ? "sale-crates rail" : "sale-crates"}>
      {labels.map((label) => (
        <CrateButton key={label.id} {...props} label={label} />
      ))}
    </div>
  );
}
