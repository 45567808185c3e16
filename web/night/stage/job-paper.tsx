import type { ComponentChildren, VNode } from "preact";
import { dollars } from "../../../shared/core/words.ts";
import type { PayLine } from "../../../shared/rigging/schema/job.ts";
import type { NightView } from "../../../shared/rigging/schema/night.ts";
import { Row, Rows, Sheet } from "../../base/ui/sheet.tsx";
import { ForecastChart } from "./forecast-chart.tsx";

const COUNTED_IN_OFFER: readonly PayLine["id"][] = ["fee", "garden", "clean", "extra", "clearway"];

function QuoteRow({ id, label, note, amount }: PayLine): VNode {
  const value = amount === null ? "varies" : `${id === "garden" ? "up to " : ""}${dollars(amount)}`;
  return <Row label={label} note={note} value={value} tone={amount === null ? "soft" : undefined} />;
}

function Pay({ quote }: Pick<NightView, "quote">): VNode {
  const rows = (counted: boolean): VNode[] =>
    quote.lines
      .filter(({ id }) => COUNTED_IN_OFFER.includes(id) === counted)
      .map((line) => <QuoteRow key={line.of ?? line.id} {...line} />);
  return (
    <Rows>
      {rows(true)}
      <Row label="On offer" value={quote.onOffer} total />
      {rows(false)}
    </Rows>
  );
}

export function JobPaper({ view, notes }: { view: NightView; notes: ComponentChildren }): VNode {
  const { sheet, quote, outlook } = view;
  return (
    <Sheet>
      <div>
        <p class="eyebrow">
          {sheet.nightCount > 1 ? `Night ${sheet.night} of ${sheet.nightCount}` : "The Callout"}
        </p>
        <h3>{sheet.title}</h3>
        <p class="soft small">{[sheet.client, sheet.address].filter(Boolean).join(" · ")}</p>
      </div>
      {sheet.brief && <p class="night-brief">{sheet.brief}</p>}
      {notes}
      <ForecastChart forecast={sheet.forecast} outlook={outlook} />
      <p class="small">
        <b>{[sheet.idea, sheet.yard.twist, sheet.turn?.hint].filter(Boolean).join(" ")}</b> {quote.toWin}
      </p>
      <Pay quote={quote} />
    </Sheet>
  );
}
