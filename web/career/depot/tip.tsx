import type { VNode } from "preact";
import { Icon } from "../../ui/icon.tsx";
import { Drawing } from "../../workshop/drawing.tsx";
import { ItemCard } from "../../workshop/item-card.tsx";
import type { CareerProps } from "../props.ts";

/** The workshop's tip, which can be bought without leaving the depot once savings run to it. */
export function Tip({ view: { workshop }, send }: CareerProps): VNode | null {
  const card = workshop.cards.find(({ id }) => id === workshop.tip);
  if (!card) return null;
  if (card.refusal) {
    return (
      <a class="depot-saving card small" href="/career/workshop">
        <Drawing card={card} />
        <span>
          Tip: save for <b>{card.name}</b>. {card.refusal.message}
        </span>
        <Icon name="right" />
      </a>
    );
  }
  return (
    <section>
      <h2 class="unseen">Next from the workshop</h2>
      <ItemCard card={card} send={send} tipped />
    </section>
  );
}
