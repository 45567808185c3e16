import { at, byId, maxBy, minBy } from "../../core/lists.ts";
import { lullAnswers } from "../../rigging/night/moves.ts";
import { marginWord, scaled } from "../../rigging/preview/margin.ts";
import type { LullCorner } from "../../rigging/schema/night.ts";
import type { LullAnswer, LullMove } from "../../rigging/schema/rig.ts";
import { headroom } from "./appraise.ts";
import { TRIAL_ROUNDS } from "./imagine.ts";
import { launchPrice, type Mind } from "./mind.ts";
import { lullScales, type PausedView, type Weighed } from "./weigh.ts";

/** The corner that has gone, or else the one nearest to going. */
function worstCorner({ lull }: PausedView): LullCorner {
  const spare = ({ state, holdsKn, squallKn }: LullCorner): number =>
    state === "holding" ? holdsKn.high / squallKn.high : 0;
  return minBy(lull.corners, spare) ?? at(lull.corners, 0);
}

/** The legal moves, with refits only of the worst corner, and only to something at least as strong. */
function movesWorthAThought(view: PausedView): LullMove[] {
  const { gear } = view.sheet;
  const worst = worstCorner(view);
  return lullAnswers(gear, view.rig, view.lull, view.cash)
    .filter(({ overtime }) => !overtime)
    .map(({ move }) => move)
    .filter(
      (move) =>
        move.kind !== "refit" ||
        (move.anchor === worst.anchor && byId(gear.fittings, move.fitting).holdsKn >= worst.holdsKn.high),
    );
}

/** Tries each move in its head, then each drone on top of the best, for as long as its trials last. */
export function lullFromExperience(mind: Mind, view: PausedView): LullAnswer {
  const { profile } = mind;
  const weigh = lullScales(
    mind.site,
    view,
    profile.lullDraws,
    1 + mind.errors("lull").bell() * profile.loadError,
  );
  let answersLeft = Math.floor(profile.trials / TRIAL_ROUNDS / profile.lullDraws);
  const bestOf = (answers: readonly LullAnswer[], kept: readonly Weighed[]): Weighed[] => {
    const weighed = [...kept, ...answers.flatMap((answer) => (answersLeft-- > 0 ? weigh(answer) : []))];
    const best = maxBy(weighed, ({ answer, pay }) => pay - (answer.drones?.length ?? 0) * launchPrice(mind));
    return best ? [best] : [];
  };
  let best = bestOf(
    movesWorthAThought(view).map((move) => ({ move, overtime: false })),
    [],
  );
  for (let launched = 0; launched < view.lull.droneSlotsLeft; launched++) {
    const { answer } = at(best, 0);
    const aboard = answer.drones ?? [];
    if (aboard.length < launched) break;
    // A drone can make riding it out the better move again.
    const move: LullMove = answer.move.kind === "cut" ? { kind: "ride" } : answer.move;
    const grounded = view.lull.dronesReady.filter((id) => !aboard.includes(id));
    best = bestOf(
      grounded.map((id) => ({ move, overtime: false, drones: [...aboard, id] })),
      best,
    );
  }
  return at(best, 0).answer;
}

/** Goes by the words beside each corner: refits one that is going, sends up any drones, or gives up. */
export function lullFromCues(mind: Mind, view: PausedView): LullAnswer {
  const { lull, sheet } = view;
  const worst = worstCorner(view);
  const worried =
    worst.state !== "holding" || !["safe", "close"].includes(marginWord(worst.aheadKn, worst.holdsKn));
  const anchorKn = byId(sheet.yard.anchors, worst.anchor).ratingKn.high;
  const helps = (move: LullMove): boolean =>
    move.kind === "refit" &&
    Math.min(anchorKn, byId(sheet.gear.fittings, move.fitting).holdsKn) > worst.aheadKn.high;
  const refit = worried ? movesWorthAThought(view).find(helps) : undefined;
  const hopeless = !refit && worst.state === "holding" && marginWord(worst.aheadKn, worst.holdsKn) === "over";
  if (hopeless && lull.dronesReady.length === 0) return { move: { kind: "cut" }, overtime: false };
  const move = refit ?? { kind: "ride" };
  const error = 1 + mind.errors("lull").bell() * mind.profile.loadError;
  const overtime = lull.corners.every(
    ({ state, squallKn, holdsKn }) =>
      state === "holding" && headroom(scaled(squallKn, error), holdsKn.low) >= mind.profile.overtimeCaution,
  );
  const drones = worried || launchPrice(mind) < 1 ? lull.dronesReady.slice(0, lull.droneSlotsLeft) : [];
  return { move, overtime, ...(drones.length > 0 && { drones }) };
}
