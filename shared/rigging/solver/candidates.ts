import { byId } from "../../core/lists.ts";
import type { Tension } from "../../schema/rigging/index.ts";
import { tiePoint } from "../preview/sail.ts";
import { type Hanging, hang, type Ties } from "../storm/hanging.ts";
import type { Site } from "../storm/site.ts";
import type { Weather } from "../weather/weather.ts";
import { shelterBound } from "./shelter-bound.ts";

export interface Candidate {
  ties: Ties;
  hanging: Hanging;
  tension: Tension;
}

/** Each shape at each tension whose shelter, if the sail never failed, would be enough. */
export function* candidates(
  site: Site,
  shapes: readonly Ties[],
  weather: Weather,
  enough: (shelter: { health: number; cover: number }) => boolean,
): Generator<Candidate> {
  const { yard, gear } = site.sheet;
  const bound = shelterBound(site, weather);
  const widestFirst = gear.tensions.toSorted((a, b) => b.reach - a.reach);
  for (const ties of shapes) {
    const sail = ties.map(({ anchor, high }) => tiePoint(byId(yard.anchors, anchor), high));
    let hanging: Hanging | undefined;
    for (const { id, reach } of widestFirst) {
      if (!enough(bound(sail, reach))) break;
      hanging ??= hang(yard, ties);
      yield { ties, hanging, tension: id };
    }
  }
}
