import { maxBy } from "../../core/lists.ts";
import { power } from "../../core/maths.ts";
import type { SleeveView } from "../../schema/sale/view.ts";
import type { Digger } from "./digger.ts";

/** How many of the paper's two clues it sees that a sleeve fits. */
export function cluesSeen({ view, readsPaper, happens, noticesClues }: Digger, sleeve: SleeveView): number {
  const { clues } = view.paper;
  if (!clues || !readsPaper) return 0;
  const { label, year } = sleeve.record;
  const fits = Number(label === clues.label) + Number(year >= clues.fromYear && year <= clues.toYear);
  // Either clue may catch the eye, and then the whole sleeve is read.
  return happens(1 - power(1 - noticesClues, fits), "clue", sleeve.id) ? fits : 0;
}

/** The plain sleeve most worth a look-up, if any is. */
export function nextLookUp(digger: Digger): SleeveView | undefined {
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
