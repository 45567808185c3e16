import { wrapDeg } from "../../../shared/core/maths.ts";
import { dollars } from "../../../shared/core/words.ts";
import type { Tension } from "../../../shared/rigging/schema/rig.ts";
import type { Anchor, Range } from "../../../shared/rigging/schema/yard.ts";

const COMPASS = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];

export const TENSION_NOTES: Record<Tension, string> = {
  slack: "eases, flogs",
  firm: "in between",
  tight: "wider, strains",
};

export function compassPoint(bearingDeg: number): string {
  return COMPASS[Math.round(wrapDeg(bearingDeg) / 45) % 8] ?? "";
}

/** "1.9–2.4", or one figure when the ends round alike. */
export function span({ low, high }: Range, decimals = 1): string {
  const [from, to] = [Number(low.toFixed(decimals)), Number(high.toFixed(decimals))];
  return from === to ? `${from}` : `${from}–${to}`;
}

/** For a range that is only ever at one end or the other. */
function either(range: Range): string {
  return span(range).replace("–", " or ");
}

/** Everything known about an anchor, in a line or two. */
export function anchorFacts({ ratingKn, heightM, sway, doubt, collateral }: Anchor): string {
  return [
    `${doubt ? "May hold" : "Holds"} ${either(ratingKn)} kN, at ${either(heightM)} m.`,
    doubt && `Only a clue: ${doubt.clue}`,
    sway > 0 && "Sways and snatches.",
    collateral && `If it goes: ${collateral.name}, ${dollars(collateral.cost)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** Such as "close: 2.4–3.3 kN against 3.2". */
export function gaugeInWords({
  word,
  loadKn,
  holdsKn,
}: {
  word: string;
  loadKn: Range;
  holdsKn: Range;
}): string {
  return `${word}: ${span(loadKn)} kN against ${span(holdsKn)}`;
}
