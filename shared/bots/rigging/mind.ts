import { sumBy } from "../../core/lists.ts";
import { bellAt, type Random, stream } from "../../core/random.ts";
import type { RiggerProfile, RiggingContent } from "../../rigging/schema/content.ts";
import type { NightView } from "../../rigging/schema/night.ts";
import type { Ties } from "../../rigging/storm/hanging.ts";
import { type Site, siteOf } from "../../rigging/storm/state.ts";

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

/** A bell-shaped error for each sail. It is the same whichever other sails the bot thinks of, and in any order. */
export function errorsBySail(
  { site, errors }: Pick<Mind, "site" | "errors">,
  purpose: string,
): (ties: Ties) => number {
  const seed = errors(purpose).int(0, 0x7fffffff);
  const ids = site.sheet.yard.anchors.map(({ id }) => id);
  // Each anchor has two bits of the index: unused, tied low or tied high.
  return (ties) =>
    bellAt(
      seed,
      sumBy(ties, ({ anchor, high }) => (high ? 2 : 1) << (2 * ids.indexOf(anchor))),
    );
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
  return wallet < cheapestRig ? (sheet.nightCount - sheet.night) * sheet.terms.fee : 0;
}

/** Keeps a bot's thinking for as long as the sheet and the cash stay the same. */
export function remembered<About extends { view: Pick<NightView, "cash" | "sheet"> }, Thought>(
  think: (mind: About) => Thought,
): (mind: About) => Thought {
  let kept: { about: string; thought: Thought } | null = null;
  return (mind) => {
    const about = `${mind.view.cash} ${JSON.stringify(mind.view.sheet)}`;
    if (kept?.about !== about) kept = { about, thought: think(mind) };
    return kept.thought;
  };
}
