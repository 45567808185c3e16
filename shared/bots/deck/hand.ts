import type { DeckContent } from "../../rigging/deck/site.ts";
import type { Hand } from "../../rigging/schema/deck.ts";
import type { NightView } from "../../rigging/schema/night.ts";
import type { NightAction } from "../../rigging/schema/rig.ts";
import { remembered } from "../rigging/mind.ts";
import { isPaused } from "../rigging/weigh.ts";
import { callAtKnockOff, callAtLull } from "./calls.ts";
import { sightOf } from "./glance.ts";
import { chooseRig, plansOf } from "./rig.ts";

/** A bot for a night from the deck. Its action depends on its seed and the view, and on nothing else. */
export function makeHand(rigging: DeckContent, hand: Hand, seed: string): (view: NightView) => NightAction {
  const plans = remembered(plansOf);
  return (view) => {
    const sight = sightOf(rigging, hand, seed, view);
    if (view.knockOff) return callAtKnockOff(sight, view.knockOff);
    return isPaused(view) ? callAtLull(sight, view) : chooseRig(sight, view, plans(sight));
  };
}
