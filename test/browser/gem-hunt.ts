import type { Run } from "../../shared/game/schema.ts";
import type { MarketView } from "../../shared/sale/schema/view.ts";

/** No gem's sticker is dearer than this. */
const CHEAP = 24;

function nextInShops({ paper: { clues }, crate, here, shops, lookUpsLeft }: MarketView) {
  const sleeves = (crate?.sleeves ?? []).filter(({ ticket, bagged }) => !ticket && !bagged);
  const gem = sleeves.find(({ price, value, barred }) => !barred && price < value?.guide?.low);
  if (gem) return { type: "bag-record", recordId: gem.id };
  if (lookUpsLeft === 0) return null;

  const fitsClues = ({ label, year }) =>
    label === clues.label && year >= clues.fromYear && year <= clues.toYear;
  const likely = sleeves.find(({ record, price, value }) => !value && price <= CHEAP && fitsClues(record));
  if (likely) return { type: "look-up", recordId: likely.id };

  const unopened = here.crates.find(({ opened, barred }) => !opened && !barred);
  if (unopened) return { type: "open-crate", crateId: unopened.id };
  if (here.door === "not-yet") return { type: "wait-for-door" };
  const shop = shops.find(({ entered, walk }) => !entered && walk && !walk.barred);
  return shop && { type: "walk-to-shop", shopId: shop.id };
}

/**
 * The next action of a player who digs for one gem by the paper's clues, and hurries through all else. It stops
 * on the first morning that it owns one, however many days that takes.
 */
export function huntGem({ view: { week, totals }, moves }: Run) {
  if (totals.gems > 0) return week?.morning ? undefined : moves[0];
  if (week?.morning) return { type: "go-digging" };
  return (week?.market?.phase === "digging" && nextInShops(week.market)) || moves[0];
}
