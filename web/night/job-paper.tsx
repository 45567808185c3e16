import type { ComponentChildren, VNode } from "preact";
import { dollars } from "../../shared/core/words.ts";
import type { NightView, PayLine } from "../../shared/schema/rigging/index.ts";
import { Row, Rows, Sheet } from "../ui/sheet.tsx";
import { ForecastChart } from "./forecast-chart.tsx";

const COUNTED_IN_OFFER: readonly PayLine["id"][] = ["fee", "garden", "clean"];

function QuoteRow({ id, label, note, amount }: PayLine): VNode {
  const value = amount === null ? "varies" : `${id === "garden" ? "up to " : ""}${dollars(amount)}`;
  return <Row label={label} note={note} value={value} tone={amount === null ? "soft" : undefined} />;
}

export function JobPaper({ view, notes }: { view: NightView; notes?: ComponentChildren }): VNode {
  const { sheet, quote, outlook } = view;
  const rows = (counted: boolean): VNode[] =>
    quote.lines
      .filter(({ id }) => COUNTED_IN_OFFER.includes(id) === counted)
      .map((line) => <QuoteRow key={line.id} {...line} />);
  return (
    <Sheet>
      <div>
        <p class="eyebrow">Job sheet · night {sheet.night} of 5</p>
        <h1>{sheet.title}</h1>
        <p class="soft small">{[sheet.client, sheet.address].filter(Boolean).join(" · ")}</p>
      </div>
      {sheet.brief && <p class="night-brief">{sheet.brief}</p>}
      {notes}
      <ForecastChart forecast={sheet.forecast} outlook={outlook} />
      <p class="small">
        <b>{sheet.idea}</b> {quote.toWin}
      </p>
      <Rows>
        {rows(true)}
        <Row label="On offer" value={quote.onOffer} total />
        {rows(false)}
      </Rows>
    </Sheet>
  );
}
