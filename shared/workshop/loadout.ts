import { BASE_LOADOUT, type Drone, type DroneEffect, type Loadout } from "../core/loadout.ts";
import { power, roundTo } from "../core/maths.ts";
import { type HasWorkshop, levelOf } from "./price.ts";
import type { Effect, Item, Levels } from "./schema.ts";

/** Kit and Imports work only from a place in the van. */
export function isCarried({ effect }: Item): boolean {
  return effect.kind === "fitting" || effect.kind === "cloth" || effect.kind === "prop";
}

/** Folds the levels owned, and the Kit in the van, into what the week's rules read. */
export function loadoutFor(content: HasWorkshop, levels: Levels, van: readonly string[]): Loadout {
  const { items, rechargeNights } = content.workshop;
  const working = items.filter(
    (item) => levelOf(levels, item.id) > 0 && (!isCarried(item) || van.includes(item.id)),
  );
  const drones = working.flatMap((item) => droneFor(content, levels, item) ?? []);
  return working.reduce((loadout, item) => withEffect(loadout, item.effect, levelOf(levels, item.id)), {
    ...BASE_LOADOUT,
    drones,
    rechargeNights,
  });
}

function withEffect(loadout: Loadout, effect: Effect, level: number): Loadout {
  switch (effect.kind) {
    case "float":
      return { ...loadout, extraFloat: loadout.extraFloat + effect.adds * level };
    case "fee":
      return { ...loadout, feeFactor: loadout.feeFactor + effect.adds * level };
    case "bag":
      return { ...loadout, extraBagSlots: loadout.extraBagSlots + effect.adds * level };
    case "regrowth":
      return { ...loadout, regrowth: loadout.regrowth + effect.adds * level };
    case "slots":
      return { ...loadout, droneSlots: loadout.droneSlots + effect.adds * level };
    case "recharge":
      return { ...loadout, rechargeNights: loadout.rechargeNights + effect.adds * level };
    case "forecast":
      return { ...loadout, forecastFactor: loadout.forecastFactor * power(effect.times, level) };
    case "wear":
      return { ...loadout, wearFactor: loadout.wearFactor * power(effect.times, level) };
    case "fitting":
      return { ...loadout, fittings: [...loadout.fittings, effect.fitting] };
    case "cloth":
      return { ...loadout, cloths: [...loadout.cloths, effect.cloth] };
    case "prop":
      return { ...loadout, props: [...loadout.props, effect.prop] };
    case "drone":
    case "drone-stat":
      return loadout;
  }
}

/** The drone that an item is, with its own stats and the general ones folded in. Null for any other item. */
export function droneFor(content: HasWorkshop, levels: Levels, { id, name, effect }: Item): Drone | null {
  if (effect.kind !== "drone") return null;
  const boost = (stat: "power" | "lifespanHours"): number =>
    content.workshop.items.reduce(
      (factor, { id: statId, effect: other }) =>
        other.kind === "drone-stat" && other.stat === stat && (other.drone ?? effect.drone) === effect.drone
          ? factor * power(other.times, levelOf(levels, statId))
          : factor,
      1,
    );
  return {
    id,
    name,
    effect: effect.drone,
    power: roundTo(Math.min(effect.mostPower, effect.power * boost("power")), 4),
    lifespanHours: roundTo(effect.lifespanHours * boost("lifespanHours"), 4),
  };
}

/** The item that unlocks a class of drone. */
export function droneItem({ workshop }: HasWorkshop, drone: DroneEffect): Item {
  const item = workshop.items.find(({ effect }) => effect.kind === "drone" && effect.drone === drone);
  if (!item) throw new Error(`The workshop sells no ${drone}`);
  return item;
}
