import { at, mean } from "../../../shared/core/lists.ts";
import { dollars, listed } from "../../../shared/core/words.ts";
import {
  comesThrough,
  keepsClearOf,
  shelteredByKnockOff,
  shelterOver,
} from "../../../shared/rigging/preview/extras.ts";
import type { Point3 } from "../../../shared/rigging/preview/sail.ts";
import { plantsOf, reachOf } from "../../../shared/rigging/preview/shelter.ts";
import type { NightView } from "../../../shared/rigging/schema/night.ts";
import type { Rig } from "../../../shared/rigging/schema/rig.ts";
import type { Scene } from "../yard/scene.ts";
import { CLEARWAY, taggedIn } from "./price-tags.tsx";

/** What a sail would shelter on the forecast. */
export interface Cover {
  /** Each plant's shelter, from 0 to 1. */
  plants: number[];
  percent: number;
  /** The ids of the extras that would come through, and of a clearway that is kept. */
  paying: string[];
}

/** At the lull it is the second blow's cover, and an extra carries what the first blow did to it. */
export function coverOf(
  view: NightView,
  rig: Rig,
  sail: readonly Point3[],
  isUp?: (corner: number) => boolean,
): Cover {
  const { sheet, outlook, lull } = view;
  const { beds, extras = [], clearway } = sheet.yard;
  const drifts = lull ? outlook.driftSpan.slice(1) : (outlook.drifts ?? [outlook.drift]);
  const reach = reachOf(sheet.gear, rig);
  // A sail dragged down to a line has edges with no direction.
  const [plants = [], ahead = []] = [plantsOf(beds), extras].map((things) =>
    shelterOver(sail, reach, drifts, things, isUp).map((share) => share || 0),
  );
  const sheltered = lull ? shelteredByKnockOff(view, ahead) : ahead;
  const paying = extras.filter((_, index) => comesThrough(sheet, at(sheltered, index))).map(({ id }) => id);
  if (clearway && keepsClearOf(sail, clearway)) paying.push(CLEARWAY);
  // With two corners down the night is lost, and a lost night pays for no tag.
  const isLost = sail.filter((_, corner) => isUp?.(corner) === false).length > 1;
  return { plants, percent: Math.round(mean(plants) * 100), paying: isLost ? [] : paying };
}

/** The scene, with the bed and the extras lit as far as they are covered. */
export function litBy({ plants, paying }: Cover, { sheet }: NightView, scene: Scene): Scene {
  const states = (sheet.yard.extras ?? []).map(({ id }) => [
    id,
    { ...scene.extraStates?.[id], isCovered: paying.includes(id) },
  ]);
  return { ...scene, cover: plants, extraStates: Object.fromEntries(states) };
}

/** The price tags, for someone who cannot see them. */
export function tagsInWords({ sheet }: NightView, { paying }: Cover): string {
  const say = (verb: string, pays: boolean): string => {
    const things = taggedIn(sheet.yard).filter(({ id }) => paying.includes(id) === pays);
    const names = things.map(({ name, pay }) => `the ${name} (${dollars(pay)})`);
    return names.length > 0 ? ` ${verb} ${listed(names)}.` : "";
  };
  return say("Should earn", true) + say("Misses", false);
}
