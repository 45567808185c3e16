import { targets } from "../../../content/balance/index.ts";
import { at } from "../../../shared/core/lists.ts";
import type { Content } from "../../../shared/game/content.ts";
import { droneItem } from "../../../shared/workshop/loadout.ts";
import { priceOf } from "../../../shared/workshop/price.ts";
import type { Item } from "../../../shared/workshop/schema.ts";
import type { Lab, Seeds } from "../lab.ts";
import type { Change } from "../statistics.ts";
import { changesOf, gainOf } from "../sweep/checkpoint.ts";
import { playPaired, trialWeeks } from "../trials/paired.ts";
import { atLevel, itemsOfKind, loadoutOf, type Save } from "../trials/saves.ts";

/** What a line of the workshop gains in a week, from none of it to its top level. */
export interface LineEffect {
  itemId: string;
  name: string;
  gain: Change;
}

function atTop(content: Content, save: Save, item: Item): Save {
  return atLevel(save, item, priceOf(content, item.id).levels);
}

/** A drone needs a slot, and a drone's stat needs the drone. Drones come with the charger, so that they fly often. */
function neededBy(content: Content, { effect }: Item): Item[] {
  if (!["drone", "drone-stat", "recharge", "slots"].includes(effect.kind)) return [];
  const named = "drone" in effect ? effect.drone : undefined;
  const drones = named ? [droneItem(content, named)] : itemsOfKind(content, "drone");
  return [...drones, ...itemsOfKind(content, "slots"), ...itemsOfKind(content, "recharge")];
}

/** Each line is tried with only what it needs to work, so a piece of Kit has the van to itself. */
export async function measureLines(lab: Lab, seeds: Seeds): Promise<LineEffect[]> {
  const { content } = lab;
  const { items } = content.workshop;
  const bare: Save = { ...targets.lines, levels: {}, van: [], voucher: 0, perkIds: [] };
  const arms = items.flatMap((item) => {
    const ready = neededBy(content, item).reduce((save, needed) => atTop(content, save, needed), bare);
    return [atLevel(ready, item, 0), atTop(content, ready, item)].map((save) => loadoutOf(content, save));
  });
  const outcomes = await playPaired(lab, await trialWeeks(lab, bare, seeds), "median", arms);
  return items.map((item, index) => ({
    itemId: item.id,
    name: item.name,
    gain: gainOf(changesOf(item, at(outcomes, 2 * index), at(outcomes, 2 * index + 1))),
  }));
}
