import { at } from "../core/lists.ts";
import { roundTo, wrapDeg } from "../core/maths.ts";
import { fill } from "../core/words.ts";
import type { RiggingContent } from "./schema/content.ts";
import type { Anchor } from "./schema/yard.ts";

export type Gaps = Readonly<Record<string, string | number>>;

const COMPASS = ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"];

/** One of the content's named sentences, with its gaps filled. */
export function line({ words, deck }: RiggingContent, name: string, gaps: Gaps = {}): string {
  const text = words.lines[name] ?? deck?.lines[name];
  if (text === undefined) throw new Error(`The content has no line called "${name}"`);
  return fill(text, gaps);
}

export function compassWord(degrees: number): string {
  return at(COMPASS, Math.round(wrapDeg(degrees) / 45) % COMPASS.length);
}

/** "steel post C". */
export function anchorWords({ name, id }: Anchor): string {
  return `${name.toLowerCase()} ${id}`;
}

/** A load and the rating that it beat, with a second decimal if one would make them look equal. */
export function loadAgainst(loadKn: number, ratingKn: number): { load: string; rating: string } {
  const decimals = roundTo(loadKn, 1) === roundTo(ratingKn, 1) ? 2 : 1;
  return { load: loadKn.toFixed(decimals), rating: ratingKn.toFixed(decimals) };
}
