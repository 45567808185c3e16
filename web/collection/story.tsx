import type { VNode } from "preact";
import { WEEKDAYS } from "../../shared/core/calendar.ts";
import { dollars } from "../../shared/core/words.ts";
import type { Find } from "../../shared/sale/schema/record.ts";
import { Sleeve } from "../sleeve/sleeve.tsx";
import { dateInWords } from "../ui/dates.ts";
import { Row, Rows } from "../ui/sheet.tsx";

function whereFrom({ origin, foundOn, day, shop, town }: Find): string {
  const date = dateInWords(foundOn);
  if (day === null) return `Out of a sealed crate from ${shop}, ${town}, opened on ${date}.`;
  const when =
    origin === "daily" ? `the ${WEEKDAYS[day]} of the daily for ${date}` : `${WEEKDAYS[day]} ${date}`;
  return `Dug out of ${shop}, ${town}, on ${when}.`;
}

function priceNote({ ticket, paid, gem }: Find): string | null {
  if (ticket) return `Red ticket: was ${dollars(ticket.was)}, saved ${dollars(ticket.was - paid)}`;
  return gem ? "A gem: nobody had checked the guide" : null;
}

/** One record, and how it came to be the player's. */
export function Story({ find }: { find: Find }): VNode {
  const { record, guide } = find;
  return (
    <>
      <div class="collection-cover">
        <span class="collection-vinyl" />
        <Sleeve record={record} />
      </div>
      <p>
        <b>{record.artist}</b>
        <br />
        {record.genre} · {record.label} · {record.year}
      </p>
      <p class="soft">
        {whereFrom(find)} {find.origin === "daily" && "A keepsake: it can't be sold."}
        {find.status === "at-auction" && "It goes under the hammer tonight."}
      </p>
      <Rows>
        {find.day !== null && <Row label="Paid" note={priceNote(find)} value={find.paid} />}
        <Row
          label="Worth"
          note={guide ? `Guide ${dollars(guide.low)}–${guide.high}` : "Not in the guide"}
          value={find.worth}
        />
        {find.soldFor !== null && <Row label="Sold for" value={find.soldFor} />}
      </Rows>
    </>
  );
}
