import type { VNode } from "preact";
import { ItemCard } from "../../workshop/item-card.tsx";
import type { CareerProps } from "../props.ts";

/** The workshop's tip, which can be bought without leaving the depot. */
export function Tip({ view: { workshop }, send }: CareerProps): VNode | null {
  const card = workshop.cards.find(({ id }) => id === workshop.tip);
  if (!card) return null;
  return (
    <section>
      <h2 class="unseen">Next from the workshop</h2>
      <ItemCard card={card} send={send} tipped />
    </section>
  );
}
