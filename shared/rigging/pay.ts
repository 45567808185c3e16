import { sum, sumBy } from "../core/lists.ts";
import { counted, dollars, listed } from "../core/words.ts";
import { haulLines, haulPay, quotedHaul } from "./haul.ts";
import type { HasRigging, RiggingContent } from "./schema/content.ts";
import type { JobSheet, PayLine, Quote, Terms } from "./schema/job.ts";
import type { Invoice } from "./schema/night.ts";
import type { Outcome } from "./storm/outcome.ts";
import type { Site, Storm } from "./storm/state.ts";
import { line } from "./words.ts";

export interface Settlement {
  /** In m/s. */
  ratedGust: number;
  won: boolean;
  health: number;
  spent: number;
  /** The price of the hardware on unbroken corners. */
  intact: number;
  /** The cost of what broke. */
  collateral: number;
  /** Before the night's spending. */
  wallet: number;
  /** Overtime was accepted and all four corners lasted. */
  overtime?: boolean;
  /** A job's own amounts, in place of the standard ones. */
  terms?: Partial<Terms>;
  /** What a job from the deck pays on top. Its pot takes the place of the overtime bonus. */
  haul?: { extras: number; tracks: number; pot: number };
}

export function standardTerms({ rules }: RiggingContent, ratedGustMs: number): Terms {
  const { feeBase, feePerMs, gardenMax, cleanBonus, overtimeBonus, refundShare } = rules.pay;
  return {
    fee: Math.round(feeBase + feePerMs * ratedGustMs),
    gardenMax,
    cleanBonus,
    overtimeBonus,
    refundShare,
  };
}

/** The one source of every amount on a quote or an invoice. */
export function settleNight({ rigging }: HasRigging, input: Settlement): Invoice {
  const terms = { ...standardTerms(rigging, input.ratedGust), ...input.terms };
  const { spent, collateral } = input;
  const fee = input.won ? terms.fee : Math.round(rigging.rules.pay.lostShare * terms.fee);
  const garden = Math.round((Math.max(0, input.health) / 100) * terms.gardenMax);
  const refund = Math.round(terms.refundShare * input.intact);
  const clean = collateral === 0 ? terms.cleanBonus : 0;
  const { pot, ...onTop } = input.haul ?? {};
  const overtime = pot ?? (input.overtime ? terms.overtimeBonus : 0);
  const pay = fee + garden + refund + clean + overtime + sum(Object.values(onTop)) - collateral;
  const wallet = Math.max(0, input.wallet - spent + pay);
  return { fee, garden, refund, clean, overtime, ...onTop, collateral, pay, spent, wallet };
}

export function invoiceFor(site: Site, outcome: Outcome, spent: number, wallet: number): Invoice {
  const { forecast, terms } = site.sheet;
  const { won, health, intact, collateral, overtime } = outcome;
  const ratedGust = forecast.ratedGustMs;
  const haul = haulPay(site.sheet, outcome);
  return settleNight(site, {
    ratedGust,
    won,
    health,
    intact,
    collateral,
    overtime,
    spent,
    wallet,
    terms,
    haul,
  });
}

/** The two figures that take an invoice's pay and spending to its closing wallet, which never goes below zero. */
export function balanceOf(
  { pay, spent, wallet }: Invoice,
  opening: number,
): { opening: number; writtenOff: number } {
  return { opening, writtenOff: wallet - (opening - spent + pay) };
}

/** Pay less what the rig cost. */
export function takings(site: Site, outcome: Outcome, spent: number): number {
  return invoiceFor(site, outcome, spent, 0).pay - spent;
}

function payLine(
  { words }: RiggingContent,
  id: keyof typeof words.labels,
  amount: number | null,
  note: string,
): PayLine {
  return { id, label: words.labels[id], amount, note };
}

/** A quote is the invoice for a perfect night, so it cannot promise what an invoice would not pay. */
export function quoteFor(rigging: RiggingContent, sheet: JobSheet): Quote {
  const { terms, forecast, beyondSaving, stakes } = sheet;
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
  const onTop = quotedHaul(rigging, sheet);
  const pots = stakes?.pots.map(dollars).join(", ") ?? "";
  const lines = [
    payLine(rigging, "fee", best.fee, line(rigging, "quote-fee", { lost: dollars(lost.fee) })),
    payLine(rigging, "garden", garden, gardenNote),
    payLine(rigging, "clean", best.clean, line(rigging, "quote-clean")),
    ...onTop,
    stakes
      ? payLine(rigging, "overtime", stakes.pots.at(-1) ?? 0, line(rigging, "quote-ladder", { pots }))
      : payLine(rigging, "overtime", best.overtime, line(rigging, "quote-overtime")),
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
    onOffer: best.fee + garden + best.clean + sumBy(onTop, ({ amount }) => amount ?? 0),
    toWin: line(rigging, way, goal),
  };
}

function refundNote(rigging: RiggingContent, { terms }: JobSheet, { intact }: Outcome): string {
  const share = Math.round(terms.refundShare * 100);
  if (share === 0) return line(rigging, "invoice-no-returns");
  if (intact === 0) return line(rigging, "invoice-nothing-intact");
  return line(rigging, "invoice-refund", { share, intact: dollars(intact) });
}

function overtimeNote(rigging: RiggingContent, { haul, overtime }: Outcome): string {
  if (!haul) return line(rigging, overtime ? "invoice-overtime" : "invoice-no-overtime");
  const gaps = { squalls: counted(haul.squalls, "squall"), number: haul.squalls + 1 };
  return line(rigging, haul.spilled ? "invoice-spilled" : "invoice-banked", gaps);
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
  const overtime = overtimeNote(rigging, outcome);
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
    ...haulLines(storm.site, outcome),
    ...(tookOvertime ? [payLine(rigging, "overtime", invoice.overtime, overtime)] : []),
    ...(broken.length > 0 ? [payLine(rigging, "collateral", -invoice.collateral, listed(broken))] : []),
  ];
}
