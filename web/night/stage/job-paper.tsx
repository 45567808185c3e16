import type { ComponentChildren, VNode } from "preact";
import { dollars } from "../../../shared/core/words.ts";
import type { PayLine } from "../../../shared/rigging/schema/job.ts";
import type { NightView } from "../../../shared/rigging/schema/night.ts";
import { Row, Rows, Sheet } from "../../base/ui/sheet.tsx";
import { ForecastChart } from "./forecast-chart.tsx";
import { span } from "./words.ts";

const COUNTED_IN_OFFER: readonly PayLine["id"][] = ["fee", "garden", "clean"];

function QuoteRow({ id, label, note, amount }: PayLine): VNode {
  const value = amount === null ? "varies" : `${id === "garden" ? "up to " : ""}${dollars(amount)}`;
  return <Row label={label} note={note} value={value} tone={amount === null ? "soft" : undefined} />;
}

function Pay({ quote }: Pick<NightView, "quote">): VNode {
  const rows = (counted: boolean): VNode[] =>
    quote.lines
      .filter(({ id }) => COUNTED_IN_OFFER.includes(id) === counted)
      .map((line) => <QuoteRow key={line.id} {...line} />);
  return (
    <Rows>
      {rows(true)}
      <Row label="On offer" value={quote.onOffer} total />
      {rows(false)}
    </Rows>
  );
}

interface JobPaperProps {
  view: NightView;
  notes: ComponentChildren;
  /** Puts the goal first, and the forecast and the pay behind one line that sums them up. */
  folded?: boolean;
}

export function JobPaper({ view: { sheet, quote, outlook }, notes, folded }: JobPaperProps): VNode {
  const chart = <ForecastChart forecast={sheet.forecast} outlook={outlook} />;
  const goal = (
    <p class="small">
      <b>{sheet.idea}</b> {quote.toWin}
    </p>
  );
  return (
    <Sheet>
      <div>
        <p class="eyebrow">
          Job sheet · night {sheet.night} of {sheet.nightCount}
        </p>
        <h1>{sheet.title}</h1>
        <p class="soft small">{[sheet.client, sheet.address].filter(Boolean).join(" · ")}</p>
      </div>
      {sheet.brief && <p class="night-brief">{sheet.brief}</p>}
      {folded ? (
        <>
          {goal}
          {notes}
          <details class="night-fold">
            <summary>
              Gusts {span(outlook.peakMs, 0)} m/s · {dollars(quote.onOffer)} on offer
            </summary>
            {chart}
            <Pay quote={quote} />
          </details>
        </>
      ) : (
        <>
          {notes}
          {chart}
          {goal}
          <Pay quote={quote} />
        </>
      )}
    </Sheet>
  );
}
