import { maxBy } from "../../core/lists.ts";
import type { SleeveView } from "../../schema/sale/view.ts";
import type { Digger } from "./digger.ts";
import { cluesSeen } from "./look-ups.ts";

/** Whether the digger is about to leave the shop, and whether for home. */
export interface Parting {
  shop: boolean;
  day: boolean;
}

/** The record that it most wants and can pay for. The window waits until the shop's crates are done. */
export function nextPurchase(digger: Digger, parting: Parting): SleeveView | undefined {
  const { crate, here } = digger.view;
  const inSight = [...(crate?.sleeves ?? []), ...(parting.shop && here?.window ? [here.window] : [])];
  const wanted = inSight.filter(
    (sleeve) => !sleeve.bagged && isTempted(digger, sleeve, parting) && hasRoomFor(digger, sleeve, parting),
  );
  return maxBy(wanted, (sleeve) => gainOn(digger, sleeve) / sleeve.price);
}

function gainOn({ lore }: Digger, { value, price, want }: SleeveView): number {
  return (value?.worth ?? price * lore.plainWorthShare) + (want?.bonus ?? 0) - price;
}

function isTempted(digger: Digger, sleeve: SleeveView, parting: Parting): boolean {
  const { lore, view, happens } = digger;
  const gain = gainOn(digger, sleeve);
  if (sleeve.want && gain > 0) return true;
  if (!sleeve.value) {
    if (sleeve.price > lore.cheapSticker) return false;
    const isPunt = digger.punts && view.lookUpsLeft === 0 && cluesSeen(digger, sleeve) > 0;
    return isPunt || happens(digger.impulseBuys, "impulse", sleeve.id);
  }
  if (sleeve.ticket && !happens(digger.noticesTickets, "ticket", sleeve.id)) return false;
  return parting.day ? gain > 0 : gain >= Math.max(digger.leastGain, digger.leastReturn * sleeve.price);
}

function hasRoomFor(digger: Digger, sleeve: SleeveView, parting: Parting): boolean {
  const { bag, wallet, reserve, rigCost } = digger.view;
  const saves = digger.savesForWants && !sleeve.want && !parting.day;
  const linesSavedFor = saves ? bag.wants.filter(({ filled }) => !filled).length : 0;
  const kept =
    Math.max(reserve, (rigCost ?? 0) * digger.rigShareKept) + linesSavedFor * digger.lore.wantPrice;
  return bag.finds.length + linesSavedFor < bag.slots && sleeve.price <= wallet - kept;
}
