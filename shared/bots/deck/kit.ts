import { at, byId, sortBy } from "../../core/lists.ts";
import type { Cloth, DroneEffect } from "../../core/loadout.ts";
import { whyIdle } from "../../rigging/preview/drones.ts";
import type { JobSheet } from "../../rigging/schema/job.ts";
import type { Rig } from "../../rigging/schema/rig.ts";
import type { Reading } from "../../rigging/solver/appraisal.ts";
import { STANDARD_CLOTH } from "../../rigging/storm/cloth.ts";
import type { Site } from "../../rigging/storm/state.ts";

// What a person can make of a career's gear from its cards, without running a storm.

/** The hours from the wind change to the end of the harm, to the second blow and to knock-off. */
const HOURS_TO = { lastHarm: 3.8, secondBlow: 3.3, knockOff: 4.5 };
/** The points of health that a level of regrowth seems to give back. */
const REGROWN_HEALTH = 30;
const KEENEST_FIRST: readonly DroneEffect[] = ["decoy", "disruptor", "interceptor", "logistics", "bomber"];

/** Each but `guarded` and `regrown` is what the gear leaves of something. */
export interface Allowance {
  cloth: Cloth;
  wind: { job: number; squall: number };
  snatch: { job: number; squall: number };
  harm: number;
  /** The share of what is left open that an interceptor takes. */
  guarded: number;
  regrown: number;
}

export function allowanceFor(
  { sheet: { gear }, windFactor, damageFactor }: Site,
  rig: Pick<Rig, "cloth" | "drones">,
): Allowance {
  const cloth = rig.cloth === undefined ? STANDARD_CLOTH : byId(gear.cloths, rig.cloth);
  const droneOf = (effect: DroneEffect) =>
    gear.drones.find((it) => it.effect === effect && rig.drones?.includes(it.id));
  const leaves = (effect: DroneEffect, factor: number): Allowance["wind"] => {
    const { power = 0, lifespanHours = 0 } = droneOf(effect) ?? {};
    const until = (hours: number): number => factor * (lifespanHours > hours ? 1 - power : 1);
    return { job: until(HOURS_TO.secondBlow), squall: until(HOURS_TO.knockOff) };
  };
  const takes = (effect: DroneEffect): number => {
    const { power = 0, lifespanHours = 0 } = droneOf(effect) ?? {};
    return power * Math.min(1, lifespanHours / HOURS_TO.lastHarm);
  };
  return {
    cloth,
    wind: leaves("decoy", cloth.windFactor * windFactor * windFactor),
    snatch: leaves("disruptor", 1),
    harm: damageFactor * (1 - takes("bomber")),
    guarded: takes("interceptor"),
    regrown: REGROWN_HEALTH * gear.regrowth,
  };
}

/** It flies each drone as often as still leaves it charged for the week's last night. */
export function dronesFor({ gear, night, nightCount, forecast }: JobSheet): Pick<Rig, "drones"> {
  if ((nightCount - night) % (gear.rechargeNights + 1) !== 0) return {};
  const ready = gear.drones.filter(
    ({ effect, rechargingNights }) => rechargingNights === 0 && !whyIdle(effect, forecast),
  );
  const drones = sortBy(ready, ({ effect }) => KEENEST_FIRST.indexOf(effect)).slice(0, gear.droneSlots);
  return drones.length > 0 ? { drones: drones.map(({ id }) => id) } : {};
}

/** With turnbuckles: the one or two corners with least to spare let out, and the others at each harder tension. */
export function easedRigs({ gear }: JobSheet, { rig, anchors, corners }: Reading): Rig[] {
  if (!gear.props.some(({ effect }) => effect === "turnbuckles")) return [];
  const spare = (index: number): number => at(anchors, index).ratingKn.low / at(corners, index).loadKn.high;
  return easedAt(gear, rig, sortBy([...rig.corners.keys()], spare));
}

/** `neediest` lists the corners, the one with least to spare first. */
export function easedAt({ tensions }: JobSheet["gear"], rig: Rig, neediest: readonly number[]): Rig[] {
  const easiest = at(tensions, 0).id;
  return [neediest.slice(0, 1), neediest.slice(0, 2)].flatMap((eased) =>
    tensions.slice(1).map(({ id }) => ({
      ...rig,
      tension: id,
      corners: rig.corners.map((corner, index) =>
        eased.includes(index) ? { ...corner, tension: easiest } : corner,
      ),
    })),
  );
}
