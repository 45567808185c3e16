import { dollars, listed } from "../core/words.ts";
import type { Invoice, JobSheet, PayLine, Quote, RiggingContent } from "../schema/rigging/index.ts";
import { settleNight } from "./invoice.ts";
import type { Outcome } from "./storm/outcome.ts";
import type { Storm } from "./storm/state.ts";
import { line } from "./words.ts";

function payLine({ words }: RiggingContent, id: PayLine["id"], amount: number | null, note: string): PayLine {
  return { id, label: words.labels[id], amount, note };
}

/** A quote is the invoice for a perfect night, so it cannot promise what an invoice would not pay. */
export function quoteFor(rigging: RiggingContent, { terms, forecast, beyondSaving }: JobSheet): Quote {
  const { winHealth, winCorners, steelCover } = rigging.rules;
  const night = { ratedGust: forecast.ratedGustMs, terms, spent: 0, intact: 0, collateral: 0, wallet: 0 };
  const best = settleNight({ rigging }, { ...night, won: true, health: 100, overtime: true });
  const lost = settleNight({ rigging }, { ...night, won: false, health: 0 });
  // A bed beyond saving is not counted for more than it would pay just short of saved.
  const garden = beyondSaving
    ? settleNight({ rigging }, { ...night, won: true, health: winHealth - 1 }).garden
    : best.garden;
  const gardenNote = beyondSaving
    ? line(rigging, "quote-garden-beyond", { full: dollars(best.garden) })
    : line(rigging, "quote-garden");
  const share = Math.round(terms.refundShare * 100);
  const lines = [
    payLine(rigging, "fee", best.fee, line(rigging, "quote-fee", { lost: dollars(lost.fee) })),
    payLine(rigging, "garden", garden, gardenNote),
    payLine(rigging, "clean", best.clean, line(rigging, "quote-clean")),
    payLine(rigging, "overtime", best.overtime, line(rigging, "quote-overtime")),
    payLine(
      rigging,
      "refund",
      null,
      line(rigging, share > 0 ? "quote-refund" : "quote-no-refund", { share }),
    ),
  ];
  const goal = { health: winHealth, corners: winCorners, cover: Math.round(steelCover * 100) };
  const way = beyondSaving ? "win-steel" : forecast.healthFloor >= winHealth ? "win-gentle" : "win-garden";
  return {
    lines: lines.filter(({ amount }) => amount !== 0),
    onOffer: best.fee + garden + best.clean,
    toWin: line(rigging, way, goal),
  };
}

function refundNote(rigging: RiggingContent, { terms }: JobSheet, { intact }: Outcome): string {
  const share = Math.round(terms.refundShare * 100);
  if (share === 0) return line(rigging, "invoice-no-returns");
  if (intact === 0) return line(rigging, "invoice-nothing-intact");
  return line(rigging, "invoice-refund", { share, intact: dollars(intact) });
}

/** The invoice's lines, which add up to its pay. */
export function invoiceLines(
  storm: Storm,
  outcome: Outcome,
  invoice: Invoice,
  tookOvertime: boolean,
): PayLine[] {
  const { rigging, sheet } = storm.site;
  const broken = storm.incidents.flatMap((incident) =>
    incident.kind === "broke" ? `${incident.name} ${dollars(incident.cost)}` : [],
  );
  const fee = line(rigging, outcome.won ? "invoice-won" : "invoice-lost", { full: dollars(sheet.terms.fee) });
  const garden = line(rigging, sheet.beyondSaving ? "invoice-garden-beyond" : "invoice-garden", {
    health: outcome.health,
  });
  const overtime = line(rigging, outcome.overtime ? "invoice-overtime" : "invoice-no-overtime");
  return [
    payLine(rigging, "fee", invoice.fee, fee),
    payLine(rigging, "garden", invoice.garden, garden),
    payLine(rigging, "refund", invoice.refund, refundNote(rigging, sheet, outcome)),
    payLine(
      rigging,
      "clean",
      invoice.clean,
      line(rigging, broken.length > 0 ? "invoice-not-clean" : "invoice-clean"),
    ),
    ...(tookOvertime ? [payLine(rigging, "overtime", invoice.overtime, overtime)] : []),
    ...(broken.length > 0 ? [payLine(rigging, "collateral", -invoice.collateral, listed(broken))] : []),
  ];
}
