import { maxBy } from "../../core/lists.ts";
import { power } from "../../core/maths.ts";
import { cluesFitted } from "../../sale/clues.ts";
import type { WithSale } from "../../sale/schema/content.ts";
import type { MarketAction } from "../../sale/schema/market.ts";
import type { MarketView, SleeveView } from "../../sale/schema/view.ts";
import { type Digger, type DiggerOptions, diggerAt } from "./mind.ts";
import { nextErrand } from "./route.ts";

/** A track must promise this much to be bought for its own sake. */
const LEAST_TRACK_GAIN = 15;

export type DiggerBot = (view: MarketView, trackWorth?: Digger["trackWorth"]) => MarketAction;

/** A bot for the paper and the digging. The docket is the week's to leave. */
export function makeDigger(
  content: WithSale,
  profileId: string,
  seed: string,
  options: DiggerOptions = {},
): DiggerBot {
  return (view, trackWorth = () => 0) => {
    if (!view.here || view.bag.finds.length >= view.bag.slots) return { type: "go-home" };
    if (view.phase === "paper") return { type: "start-digging" };
    const digger = { ...diggerAt(content, profileId, seed, options, view), trackWorth };
    const suspect = nextLookUp(digger);
    if (suspect) return { type: "look-up", recordId: suspect.id };
    const errand = nextErrand(digger, view.here);
    const purchase = nextPurchase(digger, {
      shop: errand.type !== "open-crate",
      day: errand.type === "go-home",
    });
    return purchase ? { type: "bag-record", recordId: purchase.id } : errand;
  };
}

/** Whether the bot is about to walk away from a record that it would buy if money were no object. */
export function isShortOfCash(bot: DiggerBot, view: MarketView): boolean {
  if (view.phase !== "digging") return false;
  const buys = (wallet: number): boolean => bot({ ...view, wallet }).type === "bag-record";
  return !buys(view.wallet) && buys(Number.MAX_SAFE_INTEGER);
}

/** How many of the paper's two clues it sees that a sleeve fits. */
function cluesSeen({ view, readsPaper, happens, noticesClues }: Digger, sleeve: SleeveView): number {
  const { clues } = view.paper;
  if (!clues || !readsPaper) return 0;
  const fits = cluesFitted(sleeve.record, clues).length;
  // Either clue may catch the eye, and then the whole sleeve is read.
  return happens(1 - power(1 - noticesClues, fits), "clue", sleeve.id) ? fits : 0;
}

/** The plain sleeve most worth a look-up, if any is. */
function nextLookUp(digger: Digger): SleeveView | undefined {
  const { crate, lookUpsLeft } = digger.view;
  if (!crate || lookUpsLeft === 0) return undefined;
  const suspects = crate.sleeves
    .filter(({ value }) => value === null)
    .map((sleeve) => ({ sleeve, suspicion: suspicionOf(digger, sleeve) }))
    .filter(({ suspicion }) => suspicion > 0);
  return maxBy(suspects, ({ suspicion }) => suspicion)?.sleeve;
}

function suspicionOf(digger: Digger, sleeve: SleeveView): number {
  const { lore, happens } = digger;
  const isCheap = sleeve.price <= lore.cheapSticker;
  const clues = sleeve.price <= lore.dearestGemSticker ? cluesSeen(digger, sleeve) : 0;
  if (clues > (isCheap ? 0 : 1)) return clues + 1;
  const whim = isCheap && !digger.readsPaper ? lore.blindLookUps : digger.strayLookUps;
  return Number(happens(whim, "whim", sleeve.id));
}

/** Whether the digger is about to leave the shop, and whether for home. */
export interface Parting {
  shop: boolean;
  day: boolean;
}

/** The record that it most wants and can pay for. The window waits until the shop's crates are done. */
function nextPurchase(digger: Digger, parting: Parting): SleeveView | undefined {
  const { crate, here } = digger.view;
  const inSight = [...(crate?.sleeves ?? []), ...(parting.shop && here?.window ? [here.window] : [])];
  const wanted = inSight.filter(
    (sleeve) => !sleeve.bagged && isTempted(digger, sleeve, parting) && hasRoomFor(digger, sleeve, parting),
  );
  return maxBy(wanted, (sleeve) => gainOn(digger, sleeve) / sleeve.price);
}

function gainOn({ lore, trackWorth }: Digger, { value, price, want, track }: SleeveView): number {
  const onTop = (want?.bonus ?? 0) + (track ? Math.max(0, trackWorth(track.id)) : 0);
  return (value?.worth ?? price * lore.plainWorthShare) + onTop - price;
}

function isTempted(digger: Digger, sleeve: SleeveView, parting: Parting): boolean {
  const { lore, view, happens } = digger;
  const gain = gainOn(digger, sleeve);
  if (sleeve.want && gain > 0) return true;
  if (sleeve.track && gain >= Math.max(digger.leastGain, LEAST_TRACK_GAIN)) return true;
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
