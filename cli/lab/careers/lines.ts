import type { Command } from "commander";
import { targets } from "../../../content/balance/index.ts";
import { at } from "../../../shared/core/lists.ts";
import type { Content } from "../../../shared/game/content.ts";
import { droneItem } from "../../../shared/workshop/loadout.ts";
import { priceOf } from "../../../shared/workshop/price.ts";
import type { Item } from "../../../shared/workshop/schema.ts";
import { listOption } from "../../options.ts";
import { makeTable } from "../../output.ts";
import { atLeast, percent, type Target, target, targetsTable } from "../goals.ts";
import { itemsNamed, type Lab, type Seeds } from "../lab.ts";
import { measuringCommand, seedOptions } from "../measuring-command.ts";
import type { Change } from "../statistics.ts";
import { changesOf, gainOf } from "../sweep/checkpoint.ts";
import { playPaired, trialWeeks } from "../trials/paired.ts";
import { atLevel, itemsOfKind, loadoutOf, type Save } from "../trials/saves.ts";
import { interval, signed } from "../words.ts";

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
export async function measureLines(
  lab: Lab,
  seeds: Seeds,
  itemIds?: readonly string[],
): Promise<LineEffect[]> {
  const { content } = lab;
  const items = itemsNamed(content, itemIds);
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

export function linesTarget(lines: readonly LineEffect[]): Target {
  const felt = percent(lines, ({ gain }) => gain.verdict === "positive");
  return target(
    `Workshop lines with a measurable effect, of ${lines.length}`,
    felt,
    atLeast(100 * targets.linesWithEffect),
  );
}

export function linesTable(lines: readonly LineEffect[]): string {
  const rows = lines.map(({ name, gain }) => [name, signed(gain.mean, 1), interval(gain, 1), gain.verdict]);
  return makeTable(["From none to the top level", "A week", "90% interval", "Verdict"], rows);
}

export const LINE_SEEDS = 100;

export const linesCommand: Command = measuringCommand({
  name: "lines",
  description: "measure each line of the workshop, from none of it to its top level",
  options: [listOption("--items <ids>", "only these", String), ...seedOptions(LINE_SEEDS, "paired weeks")],
  measure: async (lab: Lab, { seed0, seeds, items }: Seeds & { items: string[] }) => {
    const lines = await measureLines(lab, { seed0, seeds }, items);
    return { seed0, seeds, lines, targets: [linesTarget(lines)] };
  },
  describe: ({ lines, targets: own }) => `${linesTable(lines)}\n\n${targetsTable(own)}`,
});
