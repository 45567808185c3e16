import type { VNode } from "preact";
import { dollars } from "../../../shared/core/words.ts";
import type { SaleReview } from "../../../shared/game/review/schema.ts";
import type { FreshFind } from "../../../shared/sale/schema/record.ts";
import { signed } from "../../base/ui/words.ts";
import { Sleeve, Sticker } from "../../digging/sleeve/sleeve.tsx";

interface ShelfProps {
  title: string;
  note: string;
  finds: readonly FreshFind[];
  /** The ids of records to mark as the player's own. */
  bagged?: readonly string[];
}

function Shelf({ title, note, finds, bagged = [] }: ShelfProps): VNode {
  return (
    <section class="card stack">
      <div>
        <h3>{title}</h3>
        <p class="small soft">{note}</p>
      </div>
      {finds.length > 0 && (
        <ul class="review-shelf plain small">
          {finds.map(({ id, record, paid, ticket, worth, gem }) => (
            <li key={id}>
              <Sleeve record={record} />
              <Sticker price={paid} ticket={ticket} />
              {gem ? "Gem, worth" : "Worth"} <b>{dollars(worth)}</b>
              {bagged.includes(id) && <b class="good"> Got it</b>}
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}

function sums({ worth, spent }: { worth: number; spent: number }): string {
  return spent === 0
    ? "Nothing in it."
    : `Worth ${dollars(worth)} with the want list, for ${dollars(spent)}.`;
}

export function SalePanel({ review }: { review: SaleReview }): VNode {
  const { bag, best, gain, gemsMissed, cash } = review;
  const left = best.gain - gain;
  return (
    <>
      <h2>Red Ticket Day</h2>
      <p>
        {left > 0
          ? `You left ${dollars(left)} in the crates that you opened.`
          : "You left nothing in what you saw."}{" "}
        The best bag knows every guide, and has the {dollars(cash)} that you could spare from that night's
        rig.
      </p>
      <Shelf title={`Your bag: ${signed(gain)}`} note={sums(bag)} finds={bag.finds} />
      <Shelf
        title={`The best bag: ${signed(best.gain)}`}
        note={sums(best)}
        finds={best.finds}
        bagged={bag.finds.map(({ id }) => id)}
      />
      <Shelf
        title="Gems you flipped past"
        note={gemsMissed.length > 0 ? "Plain stickers, far under the guide." : "None. Sleep well."}
        finds={gemsMissed}
      />
    </>
  );
}
