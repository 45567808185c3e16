import { maxBy, sortBy } from "../core/lists.ts";
import type { Fitting, Loadout } from "../core/loadout.ts";
import { fittingsTaken, inStock } from "./preview/stock.ts";
import type { RiggingContent } from "./schema/content.ts";
import type { Gear, Job } from "./schema/job.ts";
import type { NightResult } from "./schema/night.ts";
import type { Tension } from "./schema/rig.ts";
import { fittingsUnder, tensionsUnder } from "./tracks.ts";

const TENSIONS: readonly Tension[] = ["slack", "firm", "tight"];

/** The fittings that a night took from the van. */
function fittingsUsed({ rig, lull, story }: NightResult): string[] {
  return fittingsTaken(rig, [...(lull ? [lull.move] : []), ...(story?.stays ?? [])]);
}

function rechargingNights(
  droneId: string,
  night: number,
  loadout: Loadout,
  past: readonly NightResult[],
): number {
  const flown = past.findLast(
    ({ rig, lull }) => rig.drones?.includes(droneId) || lull?.drones?.includes(droneId),
  );
  return flown ? Math.max(0, flown.night + loadout.rechargeNights + 1 - night) : 0;
}

/** What is in the van tonight, after the week's earlier nights. */
export function gearFor(
  rigging: RiggingContent,
  job: Job,
  loadout: Loadout,
  past: readonly NightResult[],
): Gear {
  const { weeklyStock, noTension, wearFactor } = job.rules;
  const used = past.flatMap(fittingsUsed);
  const leftOf = (fitting: string): number | null => {
    const stock = weeklyStock[fitting];
    return stock === undefined ? null : stock - used.filter((id) => id === fitting).length;
  };
  const { tracks } = job.posting;
  const fittings = [...rigging.rules.fittings, ...loadout.fittings].map((fitting) => ({
    ...fitting,
    left: leftOf(fitting.id),
  }));
  const tensions = tensionsUnder(rigging.model, tracks);
  return {
    fittings: fittingsUnder(fittings, tracks),
    tensions: TENSIONS.filter((id) => id !== noTension).map((id) => {
      const { name, reach } = tensions[id];
      return { id, name, reach };
    }),
    cloths: loadout.cloths,
    props: loadout.props,
    drones: loadout.drones.map((drone) => ({
      ...drone,
      rechargingNights: rechargingNights(drone.id, job.posting.night, loadout, past),
    })),
    droneSlots: loadout.droneSlots,
    rechargeNights: loadout.rechargeNights,
    wearFactor: wearFactor * loadout.wearFactor,
    regrowth: loadout.regrowth,
  };
}

/** For each load the cheapest fitting that holds it, or else the strongest. The heaviest loads choose first. */
export function cheapestFittings(gear: Gear, needsKn: readonly number[]): Fitting[] {
  const chosen: Fitting[] = [];
  const taken: string[] = [];
  for (const [corner, needKn] of sortBy([...needsKn.entries()], ([, needKn]) => -needKn)) {
    const stock = inStock(gear, taken);
    const fitting = stock.find(({ holdsKn }) => holdsKn >= needKn) ?? maxBy(stock, ({ holdsKn }) => holdsKn);
    if (!fitting) throw new Error("The van has no fittings at all");
    chosen[corner] = fitting;
    taken.push(fitting.id);
  }
  return chosen;
}
