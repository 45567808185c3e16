import { byId } from "../../core/lists.ts";
import { distance } from "../../core/maths.ts";
import { centreOf, type Point3, tiePoint } from "../preview/sail.ts";
import { depthAt, edgesOf, heightOf, shelterAt, shelterAtDepth, shelteredPatch } from "../preview/shelter.ts";
import type { Tension } from "../schema/rig.ts";
import { type Hanging, hang, type Ties } from "../storm/hanging.ts";
import type { Site } from "../storm/state.ts";
import type { Weather } from "../weather/weather.ts";

/** Covers the rounding in which this sum and the storm's own can differ. */
const ROUNDING = 1e-6;

/** The most that a sail can do for the garden with standard gear: what it does if it never fails. */
export type ShelterBound = (sail: readonly Point3[], reach: number) => { health: number; cover: number };

/** A storm's harm, gathered by the drift that it falls on. */
function fallsOf({ steps, dose }: Weather): { x: number; y: number; dose: number }[] {
  const falls: { x: number; y: number; dose: number }[] = [];
  for (const { harm, harmBearing, slant } of steps) {
    if (harm === 0) continue;
    const x = harmBearing.x * slant;
    const y = harmBearing.y * slant;
    const same = falls.find((fall) => fall.x === x && fall.y === y);
    if (same) same.dose += harm * dose;
    else falls.push({ x, y, dose: harm * dose });
  }
  return falls;
}

/** A failing sail only ever shelters a part of its whole patch, so a search may drop what this rules out. */
function shelterBound({ plants, sheet }: Site, weather: Weather): ShelterBound {
  const falls = fallsOf(weather);
  const totalDose = falls.reduce((total, { dose }) => total + dose, 0);
  const middle = centreOf(falls);
  const wander = Math.max(...falls.map(({ x, y }) => distance(x - middle.x, y - middle.y)));
  const { leak, healthFloor } = sheet.forecast;
  return (sail, reach) => {
    const edges = edgesOf(shelteredPatch(sail, reach, { x: 0, y: 0 }));
    const heightM = heightOf(sail);
    let health = 0;
    let cover = 0;
    for (const { x, y } of plants) {
      const insideM = depthAt(edges, x - middle.x * heightM, y - middle.y * heightM);
      const least = shelterAtDepth(insideM - wander * heightM);
      let sheltered = least * totalDose;
      // Only a plant near the edge is sheltered differently from one fall to the next.
      if (least !== shelterAtDepth(insideM + wander * heightM)) {
        sheltered = 0;
        for (const fall of falls)
          sheltered += fall.dose * shelterAt(edges, x - fall.x * heightM, y - fall.y * heightM);
      }
      health += Math.max(healthFloor, 100 - totalDose + sheltered * (1 - leak));
      cover += sheltered / totalDose;
    }
    return { health: health / plants.length + ROUNDING, cover: cover / plants.length + ROUNDING };
  };
}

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
