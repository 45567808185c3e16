import { stream } from "../core/random.ts";
import type { Refusal } from "../core/result.ts";
import { dollars, fill } from "../core/words.ts";
import type { SellingRefusalCode, WithSale } from "./schema/content.ts";
import type { AuctionLot, Find, FreshFind } from "./schema/record.ts";

/** Always under the band, and so under any price but a gem's. */
export function keeperOffer(_content: WithSale, { guide, paid }: Pick<FreshFind, "guide" | "paid">): number {
  return guide ? Math.min(guide.low - 1, Math.floor(guide.low / 2)) : Math.floor(paid / 2);
}

/** Why a keeper will not buy it, or null. */
export function keeperRefusal(content: WithSale, find: Find): Refusal<SellingRefusalCode> | null {
  if (find.origin === "daily") return refusal(content, "keepsake");
  if (find.status === "kept") return null;
  return refusal(content, find.status === "sold" ? "already-sold" : "at-auction");
}

/** Why the auction will not take it, or null. */
export function auctionRefusal(content: WithSale, find: Find): Refusal<SellingRefusalCode> | null {
  const unsellable = keeperRefusal(content, find);
  if (unsellable) return unsellable;
  if (find.ticket) return refusal(content, "red-ticket");
  return find.guide ? null : refusal(content, "no-guide");
}

function refusal({ sale }: WithSale, code: SellingRefusalCode): Refusal<SellingRefusalCode> {
  return { code, message: sale.selling.refusals[code] };
}

/** How a lot that the auction accepted goes. It is keyed to the find, so one lot never moves another. */
export function auctionLot({ sale }: WithSale, seed: string, { id, guide, record }: FreshFind): AuctionLot {
  if (!guide) throw new Error("The auction takes no record without a guide");
  const { commissionPercent, biddingWar: war, reports, warReports } = sale.selling;
  const random = stream(seed, "auction", id);
  const bid = random.int(guide.low, guide.high);
  const biddingWar = random.chance(war.chance);
  const hammer = biddingWar ? Math.round(bid * random.between(war.low, war.high)) : bid;
  const commission = Math.ceil((hammer * commissionPercent) / 100);
  const words = { title: `“${record.title}”`, artist: record.artist, hammer: dollars(hammer) };
  const report = fill(random.pick(biddingWar ? warReports : reports), words);
  return { hammer, biddingWar, commission, proceeds: hammer - commission, report };
}
