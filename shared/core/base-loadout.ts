import type { Loadout } from "../schema/loadout.ts";

/** No upgrades at all: what everyone brings to a daily. */
export const BASE_LOADOUT: Loadout = {
  extraFloat: 0,
  forecastFactor: 1,
  wearFactor: 1,
  feeFactor: 1,
  extraBagSlots: 0,
  regrowth: 0,
  fittings: [],
  cloths: [],
  props: [],
  drones: [],
  droneSlots: 0,
  rechargeNights: 0,
};
