import { at, byId, maxBy, minBy, sumBy } from "../../core/lists.ts";
import { clamp } from "../../core/maths.ts";
import { bracing, marginWith, scaled } from "../../rigging/preview/margin.ts";
import type { StockedFitting } from "../../rigging/preview/stock.ts";
import { hasSpare, inStock } from "../../rigging/preview/stock.ts";
import type { CornerPull } from "../../rigging/schema/night.ts";
import type { Rig } from "../../rigging/schema/rig.ts";
import type { Anchor, Range } from "../../rigging/schema/yard.ts";
import { launchPrice, type Mind, ruinCost } from "./mind.ts";

/** How far a garden's health, or a bed's cover, can land from what was expected. */
const HEALTH_DOUBT = 12;
const COVER_DOUBT = 0.12;
const LIKELY_BREAKAGE = 25;

/** A sail, and what the bot believes it would do. */
export interface Idea {
  rig: Rig;
  corners: readonly CornerPull[];
  health: number;
  cover: number;
}

/** An idea with its fittings chosen, and the pay that the bot expects of it. */
export interface Plan {
  idea: Idea;
  rig: Rig;
  holdChance: number;
  pay: number;
}

interface Fitted {
  fitting: StockedFitting;
  job: number;
  squall: number;
}

/** How far into a range of loads a rating reaches: 0 at the mildest storm, 1 at the wildest. */
export function headroom({ low, high }: Range, holdsKn: number): number {
  return (holdsKn - low) / Math.max(high - low, 0.01);
}

/** However narrow a Weather Eye makes the forecast, a bot still allows for its own error in reading a load. */
function withSelfDoubt({ profile, view }: Mind, loadKn: Range): Range {
  const { low, high } = view.sheet.forecast.odds.secondGustMs;
  // Load goes with the square of the gust, which doubles its spread.
  const doubt = 2 * (profile.loadError - (high - low) / (high + low));
  return doubt > 0 ? { low: loadKn.low * (1 - doubt), high: loadKn.high * (1 + doubt) } : loadKn;
}

/** The chance of holding, with a doubtful anchor taken at the odds that its clue suggests. */
function chanceOf(mind: Mind, anchor: Anchor, readKn: Range, holdsKn: Range): number {
  const { profile } = mind;
  const loadKn = withSelfDoubt(mind, readKn);
  const clue = anchor.doubt?.soundChance ?? 1;
  const sound = clue * profile.siteSense + (1 - profile.siteSense) / 2;
  const reach = (kn: number): number => clamp(headroom(loadKn, kn), -1, 1);
  return (
    sound * reach(holdsKn.high) + (1 - sound) * Math.min(reach(holdsKn.high), Math.max(0, reach(holdsKn.low)))
  );
}

/** The idea's rig with the guy wire, if there is one, on the anchor that needs it most. */
function guyed({ view }: Mind, { rig, corners }: Idea): Rig {
  const { gear, yard } = view.sheet;
  if (!gear.props.some(({ effect }) => effect === "guy-wire")) return rig;
  const weakest = minBy(
    [...rig.corners.entries()],
    ([index, { anchor }]) => byId(yard.anchors, anchor).ratingKn.low / at(corners, index).loadKn.high,
  );
  return weakest ? { ...rig, guyed: weakest[1].anchor } : rig;
}

/** The corner to leave to a logistics drone: its spare replaces whatever cheap fitting blows there. */
function heaviestWithin(corners: readonly CornerPull[], spareKn: number): CornerPull | undefined {
  return maxBy(
    corners.filter(({ loadKn }) => loadKn.high <= spareKn),
    ({ loadKn }) => loadKn.high,
  );
}

/** For each corner, how each fitting would fare, cheapest first. */
function choicesFor(mind: Mind, rig: Rig, { corners }: Idea): Fitted[][] {
  const { gear, yard } = mind.view.sheet;
  const stock = inStock(gear, []);
  const spareKn = gear.drones.find(
    ({ id, effect }) => effect === "logistics" && rig.drones?.includes(id),
  )?.power;
  const backedUp = spareKn === undefined ? undefined : heaviestWithin(corners, spareKn);
  return rig.corners.map((corner, index) => {
    const anchor = byId(yard.anchors, corner.anchor);
    const anchorKn = scaled(anchor.ratingKn, bracing(gear, rig, anchor.id));
    return stock.map((fitting) => {
      const pulled = at(corners, index);
      const { loadKn, squallKn, holdsKn } = marginWith(pulled, fitting, anchorKn);
      const spare =
        pulled === backedUp && marginWith(pulled, { ...fitting, holdsKn: spareKn ?? 0 }, anchorKn);
      return {
        fitting,
        job: chanceOf(mind, anchor, loadKn, spare ? spare.holdsKn : holdsKn),
        squall: chanceOf(mind, anchor, squallKn, holdsKn),
      };
    });
  });
}

/** The cheapest fitting on each corner that is safe enough, or as safe as that corner can be made. */
function fitFor(choices: readonly Fitted[][], against: "job" | "squall", caution: number): Fitted[] {
  const taken: string[] = [];
  return choices.map((all) => {
    const left = all.filter(({ fitting }) => hasSpare(fitting, taken));
    const wanted = Math.min(caution, Math.max(...left.map((choice) => choice[against])));
    const chosen = left.find((choice) => choice[against] >= wanted) ?? at(left, 0);
    taken.push(chosen.fitting.id);
    return chosen;
  });
}

function holdChanceOf(fitted: readonly Fitted[], against: "job" | "squall"): number {
  return Math.min(...fitted.map((choice) => choice[against]));
}

function shelterChance({ view, site }: Mind, { health, cover }: Idea): number {
  const { winHealth, steelCover } = site.rigging.rules;
  if (view.sheet.forecast.healthFloor >= winHealth) return 1;
  const onGarden = 0.5 + (health - winHealth) / (2 * HEALTH_DOUBT);
  const onSteel = view.sheet.beyondSaving ? 0.5 + (cover - steelCover) / (2 * COVER_DOUBT) : 0;
  return clamp(Math.max(onGarden, onSteel), 0, 1);
}

function expectedOf(mind: Mind, idea: Idea, fitted: readonly Fitted[]): number {
  const { terms, yard } = mind.view.sheet;
  const { lostShare } = mind.site.rigging.rules.pay;
  const cost = sumBy(fitted, ({ fitting }) => fitting.price);
  const garden = (terms.gardenMax * idea.health) / 100;
  const fee = terms.fee * (lostShare + (1 - lostShare) * shelterChance(mind, idea));
  const held = fee + garden + terms.cleanBonus + terms.refundShare * cost;
  const weakest = minBy([...fitted.entries()], ([, { job }]) => job)?.[0] ?? 0;
  // One corner going tends to take the others with it, so the dearest anchor is at stake whichever is weakest.
  const atStake = Math.max(
    ...idea.rig.corners.map(({ anchor }) => byId(yard.anchors, anchor).collateral?.cost ?? 0),
  );
  const breakage = (at(fitted, weakest).fitting.breakaway ? 0 : LIKELY_BREAKAGE) + atStake / 2;
  const salvage = lostShare * terms.fee + garden / 2 + (terms.refundShare * cost) / 2 - breakage;
  const failed = salvage - ruinCost(mind.site, mind.view.cash - cost + salvage - LIKELY_BREAKAGE);
  // A chance below zero still says which of two hopeless rigs is nearer to holding.
  const chance = holdChanceOf(fitted, "job");
  const plain = failed + (chance < 0 ? chance / 10 : chance) * (held - failed);
  const late = failed + holdChanceOf(fitted, "squall") * (held + terms.overtimeBonus - failed);
  const launches = (idea.rig.drones?.length ?? 0) * launchPrice(mind);
  return (mind.profile.plansOvertime ? Math.max(plain, late) : plain) - cost - launches;
}

/** The best way to fit an idea that the bot thinks of and can afford. */
export function appraise(mind: Mind, idea: Idea): Plan {
  const { profile, view } = mind;
  const rig = guyed(mind, idea);
  const choices = choicesFor(mind, rig, idea);
  const againsts =
    profile.plansOvertime && view.sheet.terms.overtimeBonus > 0
      ? (["job", "squall"] as const)
      : (["job"] as const);
  const isAffordable = (fitted: readonly Fitted[]): boolean =>
    sumBy(fitted, ({ fitting }) => fitting.price) <= view.cash;
  const thoughtOf = againsts.flatMap((against) =>
    profile.cautions.map((caution) => fitFor(choices, against, caution)),
  );
  const affordable = thoughtOf.filter(isAffordable);
  const fitted =
    maxBy(affordable, (option) => expectedOf(mind, idea, option)) ??
    [0.3, 0, -0.5].map((caution) => fitFor(choices, "job", caution)).find(isAffordable) ??
    choices.map((all) => at(all, 0));
  const corners = rig.corners.map((corner, index) => ({ ...corner, fitting: at(fitted, index).fitting.id }));
  return {
    idea,
    rig: { ...rig, corners },
    holdChance: holdChanceOf(fitted, "job"),
    pay: expectedOf(mind, idea, fitted),
  };
}
