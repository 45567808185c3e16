import type { VNode } from "preact";
import { dollars } from "../../shared/core/words.ts";
import type { Ticket } from "../../shared/sale/schema/record.ts";

/** A price on a sleeve's corner: a plain sticker, or a red ticket with what it was. */
export function Sticker({ price, ticket }: { price: number; ticket: Ticket | null }): VNode {
  return (
    <span class={ticket ? "sleeve-sticker red" : "sleeve-sticker"}>
      {ticket && (
        <small>
          <span class="unseen"> red ticket, </span>
          was <s>{dollars(ticket.was)}</s>
        </small>
      )}{" "}
      {dollars(price)}
    </span>
  );
}
