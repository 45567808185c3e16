import { lerp, roundTo } from "../../core/maths.ts";
import { type Random, stream } from "../../core/random.ts";
import { DOUBT_END_SHARE } from "../expectation.ts";
import { anticlockwise } from "../preview/sail.ts";
import type { Conditions } from "../schema/conditions.ts";
import type { Anchor, AnchorModel, Layout, Range, YardModel } from "../schema/yard.ts";
import { factorOf } from "./conditions.ts";

const LETTERS = "ABCDEFGHIJ";

export interface DrawnAnchors {
  anchors: Anchor[];
  /** The true ratings of those in doubt. */
  ratingsKn: Record<string, number>;
  /** What the client lets slip about them. */
  remarks: string[];
}

function heightsOf({ heightM }: AnchorModel, kind: Anchor["kind"], { postsStuck }: Conditions): Range {
  return kind === "post" && postsStuck ? { low: heightM[postsStuck], high: heightM[postsStuck] } : heightM;
}

/** The truth has a stream of its own, because everything drawn from the yard's is shown. */
function trueRatingKn(seed: string, id: string, { low, high }: Range, soundChance: number): number {
  const secret = stream(seed, "rating", id);
  const inset = secret.between(0, DOUBT_END_SHARE);
  return roundTo(lerp(low, high, secret.chance(soundChance) ? 1 - inset : inset), 1);
}

/** `looks` are a site's own kinds of anchor. */
export type SiteModel = YardModel & { looks?: Readonly<Record<string, AnchorModel>> };

export function drawAnchors(
  model: SiteModel,
  layout: Layout,
  conditions: Conditions,
  seed: string,
): DrawnAnchors {
  const random: Random = stream(seed, "anchors");
  const spots = anticlockwise(layout.anchors.filter(({ kind }) => kind !== conditions.noAnchor));
  const modelOf = ({ kind, look = "" }: Layout["anchors"][number]): AnchorModel =>
    model.looks?.[look] ?? model.anchors[kind];
  const questionable = spots.filter((spot) => !modelOf(spot).alwaysInDoubt && modelOf(spot).clues.length > 0);
  const doubted = random.shuffled(questionable).slice(0, model.doubts + (conditions.extraDoubts ?? 0));
  const rated = ({ low, high }: Range): number =>
    roundTo(random.between(low, high) * factorOf(conditions, "rating"), 1);
  const drawn: DrawnAnchors = { anchors: [], ratingsKn: {}, remarks: [] };
  spots.forEach((spot, index) => {
    const kind = modelOf(spot);
    const id = LETTERS.charAt(index);
    const hint = kind.alwaysInDoubt || doubted.includes(spot) ? random.pick(kind.clues) : null;
    const soundKn = rated(kind.soundKn);
    const ratingKn = { low: hint ? rated(kind.badKn) : soundKn, high: soundKn };
    const nudged = (metres: number): number => roundTo(metres + random.between(-kind.nudgeM, kind.nudgeM), 2);
    drawn.anchors.push({
      id,
      kind: spot.kind,
      name: kind.name,
      x: nudged(spot.x),
      y: nudged(spot.y),
      heightM: heightsOf(kind, spot.kind, conditions),
      ratingKn,
      doubt: hint && { clue: hint.clue, soundChance: hint.soundChance },
      sway: kind.sway,
      collateral: kind.collateral && {
        name: kind.collateral.name,
        cost: Math.round(kind.collateral.cost * factorOf(conditions, "collateral")),
      },
      ...(spot.look && { look: spot.look }),
      ...(spot.group && { group: spot.group }),
    });
    if (!hint) return;
    drawn.ratingsKn[id] = trueRatingKn(seed, id, ratingKn, hint.soundChance);
    drawn.remarks[kind.alwaysInDoubt ? "unshift" : "push"](hint.remark);
  });
  return drawn;
}
