import { type Random, stream } from "../../core/random.ts";
import { type Site, siteOf } from "../../rigging/storm/site.ts";
import type { NightView, RiggerProfile, RiggingContent } from "../../schema/rigging/index.ts";

/** The night that most needs a drone. */
const WILD_NIGHT = 4;
/** What a drone must gain, as a share of the fee, to be worth missing that night for. */
const WORTH_A_RECHARGE = 0.25;

/** What a bot has to go on for one decision. */
export interface Mind {
  profile: RiggerProfile;
  view: NightView;
  site: Site;
  /** Its errors for one purpose. They are the same all night, and the same whatever is in the van. */
  errors: (purpose: string) => Random;
}

export function mindFor(
  rigging: RiggingContent,
  profile: RiggerProfile,
  seed: string,
  view: NightView,
): Mind {
  const { night, yard, forecast } = view.sheet;
  const errors = (purpose: string): Random =>
    stream(seed, "rigger", night, yard.id, forecast.beforeDeg, purpose);
  return { profile, view, site: siteOf(rigging, view.sheet), errors };
}

/** The dollars that launching one drone tonight must gain. */
export function launchPrice({ view }: Mind): number {
  const { night, gear, terms } = view.sheet;
  const missesWildNight = night < WILD_NIGHT && night + gear.rechargeNights >= WILD_NIGHT;
  return missesWildNight ? WORTH_A_RECHARGE * terms.fee : 0.1;
}

/** What closing the night on this wallet forfeits: the fees still to come, if it could not buy another rig. */
export function ruinCost({ rigging, sheet }: Site, wallet: number): number {
  const cheapestRig = 4 * Math.min(...rigging.rules.fittings.map(({ price }) => price));
  return wallet < cheapestRig ? (rigging.ladder.length - sheet.night) * sheet.terms.fee : 0;
}
