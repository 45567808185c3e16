import type { HasRigging, Invoice, RiggingContent, Terms } from "../schema/rigging/index.ts";
import type { Outcome } from "./storm/outcome.ts";
import type { Site } from "./storm/site.ts";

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
  const overtime = input.overtime ? terms.overtimeBonus : 0;
  const pay = fee + garden + refund + clean + overtime - collateral;
  const wallet = Math.max(0, input.wallet - spent + pay);
  return { fee, garden, refund, clean, overtime, collateral, pay, spent, wallet };
}

export function invoiceFor(site: Site, outcome: Outcome, spent: number, wallet: number): Invoice {
  const { forecast, terms } = site.sheet;
  const { won, health, intact, collateral, overtime } = outcome;
  const ratedGust = forecast.ratedGustMs;
  return settleNight(site, { ratedGust, won, health, intact, collateral, overtime, spent, wallet, terms });
}

/** Pay less what the rig cost. */
export function takings(site: Site, outcome: Outcome, spent: number): number {
  return invoiceFor(site, outcome, spent, 0).pay - spent;
}
