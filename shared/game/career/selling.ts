import { childSeed } from "../../core/random.ts";
import { ok, type Refusal, type Result, refuse } from "../../core/result.ts";
import { fill } from "../../core/words.ts";
import type { Find } from "../../sale/schema/record.ts";
import { auctionLot, auctionRefusal, keeperOffer, keeperRefusal } from "../../sale/selling.ts";
import { planTown } from "../../sale/towns.ts";
import type { Content } from "../content.ts";
import type { CareerState, RecordOffer } from "./schema.ts";
import { book, type CareerStep, change, updateFinds } from "./step.ts";
import { unloaded } from "./stereo.ts";

export function offerFor(content: Content, find: Find): RecordOffer {
  return {
    keeperPays: keeperOffer(content, find),
    keeperBarred: keeperRefusal(content, find),
    auctionBarred: auctionRefusal(content, find),
  };
}

export function whyNoKeeper(content: Content, { seed, townId, week }: CareerState): Refusal | null {
  const { lines } = content.career;
  if (week?.phase === "night") return { code: "counter-shut", message: lines.counterShut };
  const town = week?.plan.market.town ?? planTown(content, seed, townId);
  return town.shops.length === 0
    ? { code: "no-keeper", message: fill(lines.noKeeper, { town: town.name }) }
    : null;
}

export function lotsLeft(content: Content, career: CareerState): number {
  return Math.max(0, content.sale.selling.lotsPerWeek - career.lotsThisWeek);
}

export function whyNoAuction(content: Content, career: CareerState): Refusal | null {
  if (lotsLeft(content, career) > 0) return null;
  const message = fill(content.career.lines.lotsFull, { lots: content.sale.selling.lotsPerWeek });
  return { code: "lots-full", message };
}

export function sellToKeeper(content: Content, step: CareerStep, find: Find): Result<CareerStep> {
  const { keeperPays, keeperBarred } = offerFor(content, find);
  const barred = keeperBarred ?? whyNoKeeper(content, step.state);
  if (barred) return refuse(barred.code, barred.message);
  return ok(sell(content, unloaded(step, find.id), find, "keeper", keeperPays));
}

export function consign(content: Content, step: CareerStep, find: Find): Result<CareerStep> {
  const { lots, lotsThisWeek } = step.state;
  const barred = auctionRefusal(content, find) ?? whyNoAuction(content, step.state);
  if (barred) return refuse(barred.code, barred.message);
  const lot: Find = { ...find, status: "at-auction" };
  const fields = { lots: [...lots, lot], lotsThisWeek: lotsThisWeek + 1 };
  return ok(
    updateFinds(change(unloaded(step, find.id), fields, { type: "record-consigned", findId: find.id }), lot),
  );
}

/** Sells the lots of a day that has ended. A lot's price is keyed to the record, so timing it gains nothing. */
export function settleAuction(content: Content, step: CareerStep, day: number): CareerStep {
  const { seed, lots, overnight } = step.state;
  const auction = lots.map((find) => ({ find, lot: auctionLot(content, childSeed(seed, "auction"), find) }));
  return auction.reduce(
    (next, { find, lot }) => sell(content, next, find, "auction", lot.proceeds, day),
    change(step, { lots: [], overnight: { ...overnight, auction } }),
  );
}

function sell(
  content: Content,
  step: CareerStep,
  find: Find,
  kind: "keeper" | "auction",
  proceeds: number,
  day?: number,
): CareerStep {
  const { artist, title } = find.record;
  const note = fill(content.career.lines[`${kind}Note`], { artist, title });
  const sold = change(step, {}, { type: "record-sold", findId: find.id, proceeds });
  return updateFinds(book(sold, { kind, amount: proceeds, note }, day), {
    ...find,
    status: "sold",
    soldFor: proceeds,
  });
}
