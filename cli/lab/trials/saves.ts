import { packVan } from "../../../shared/bots/career.ts";
import type { ProfileId } from "../../../shared/bots/week.ts";
import { at, sum } from "../../../shared/core/lists.ts";
import type { Loadout } from "../../../shared/core/loadout.ts";
import { mondayLoadout } from "../../../shared/game/career/depot.ts";
import { vanPlacesOf } from "../../../shared/game/career/perks.ts";
import type { Content } from "../../../shared/game/content.ts";
import type { WeekState } from "../../../shared/game/week/schema.ts";
import { isCarried } from "../../../shared/workshop/loadout.ts";
import { levelOf, withLevel } from "../../../shared/workshop/price.ts";
import type { Item, Levels } from "../../../shared/workshop/schema.ts";
import type { CareerRecord } from "../careers/job.ts";
import { USUAL_FIRST_SHIP } from "../careers/measure.ts";
import type { Lab } from "../lab.ts";

/** All of a career that decides how its next week goes, but for the seed. */
export interface Save {
  week: number;
  grade: number;
  levels: Levels;
  van: string[];
  voucher: number;
  perkIds: string[];
  loaded?: WeekState["loaded"];
}

/** The career that checkpoints are taken from: it follows the tip. */
export async function referenceCareer(
  { content, run }: Lab,
  { career, weeks, profileId = "median" }: { career: number; weeks: number; profileId?: ProfileId },
): Promise<CareerRecord> {
  const job = { content, profileId, seedNumber: career, tables: null, firstPurchase: USUAL_FIRST_SHIP };
  return at(await run("recordCareer", [{ ...job, weeks: { least: weeks, most: weeks } }], "The save"), 0);
}

/** The save as it left the depot in this week, from the purchases made until then. */
export function rebuildSave({ weeks }: CareerRecord, week: number): Save {
  const { grade, van, voucher, perkIds, loaded } = at(weeks, week - 1);
  const purchases = weeks.slice(0, week).flatMap((record) => record.purchases);
  return { week, grade, van, voucher, perkIds, loaded, levels: purchases.reduce(withLevel, {}) };
}

export function loadoutOf(content: Content, save: Save): Loadout {
  return mondayLoadout(content, { ...save, progress: save });
}

/**
 * The save with an item at this level. Kit rides in the van even when that is full, so that what is measured is
 * the piece itself and not the loss of whichever one it would push out.
 */
export function atLevel(save: Save, item: Item, level: number): Save {
  const { [item.id]: _, ...others } = save.levels;
  const van = save.van.filter((id) => id !== item.id);
  if (level === 0) return { ...save, levels: others, van };
  return { ...save, levels: { ...others, [item.id]: level }, van: isCarried(item) ? [...van, item.id] : van };
}

export function withOneMore(save: Save, item: Item): Save {
  return atLevel(save, item, levelOf(save.levels, item.id) + 1);
}

/** The save with its van packed as a bot would pack it, from all the Kit that it owns. */
export function repacked(content: Content, save: Save): Save {
  return { ...save, van: packVan(content, save.levels, vanPlacesOf(content, { progress: save })) };
}

export function itemsOfKind(content: Content, kind: Item["effect"]["kind"]): Item[] {
  return content.workshop.items.filter(({ effect }) => effect.kind === kind);
}

function levelsOfKind(content: Content, save: Save, kind: Item["effect"]["kind"]): number {
  return sum(itemsOfKind(content, kind).map(({ id }) => levelOf(save.levels, id)));
}

/** Slots less drones. Below zero, some drone has to sit out. */
export function spareSlots(content: Content, save: Save): number {
  return levelsOfKind(content, save, "slots") - levelsOfKind(content, save, "drone");
}

/** What "one more level" takes. A drone with no slot to spare comes with one, as the tip would have it. */
export function basketFor(content: Content, save: Save, item: Item): Item[] {
  const needsSlot = item.effect.kind === "drone" && spareSlots(content, save) <= 0;
  return needsSlot ? [at(itemsOfKind(content, "slots"), 0), item] : [item];
}

export async function saveAt(lab: Lab, career: number, week: number): Promise<Save> {
  return rebuildSave(await referenceCareer(lab, { career, weeks: week }), week);
}
