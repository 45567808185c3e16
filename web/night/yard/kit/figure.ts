import { dot, type Sprite } from "../pen.ts";
import type { Person } from "../site.ts";

export const SHORTS = "M-2.5-8h5l.3 4H.4L0-6l-.4 2h-2.4z";
export const TROUSERS = "M-2.5-8h5L2.3-.8H.4L0-6-.4-.8h-1.9z";
export const SKIRT = "M-2.4-8.5h4.8L3.8-3h-7.6z";

export const SUN_HAT = "M-4.3-16.3q1-1 2.1-1 0-2.2 2.2-2.2t2.2 2.2q1.1 0 2.1 1z";
export const CAP = "M-2.4-16.3q0-2.5 2.4-2.5t2.4 1.8l2 .7z";
export const BUN = `${dot(0, -18.3, 1.3)}${dot(-2.3, -15.3, 0.9, 1.6)}${dot(2.3, -15.3, 0.9, 1.6)}`;

interface Outfit {
  skin: string;
  hair: string;
  top: string;
  /** A colour, and SHORTS, TROUSERS or the like. */
  legs: readonly [string, string];
  /** Hats, ties and whatever else goes on last. */
  over?: Sprite;
}

/** Someone in each of their moods. */
export function figure({ skin, hair, top, legs, over = [] }: Outfit): Person {
  const posed = (arms: string, mouth: string, held: Sprite = []): Sprite => [
    [skin, `M-1.3-7v6M1.3-7v6${arms}`, 1.2],
    ["#333", "M-2.2-.4h1M1.2-.4h1", 1.2],
    legs,
    [top, "M-2.5-7.3v-3l-1.2-.7q.6-2.2 3.7-2.2T3.7-11l-1.2.7v3z"],
    [hair, dot(0, -15.8, 2.5)],
    [skin, "M-2.1-15.5q2.6 0 3.2-1.4l1 1.4q0 2.8-2.1 2.8t-2.1-2.8"],
    ["#322", `M-.9-15.1v.2M.9-15.1v.2${mouth}`, 0.45],
    ...over,
    ...held,
  ];
  return {
    waiting: posed("M-3-11.5l-1.6 2.2 2 1.3M3-11.5l.7 4", "M-.5-13.8h1"),
    pleased: posed("M-3-12l-2-2-.5-3M3-12l2-2 .5-3", "M-.9-14q.9 1 1.8 0z"),
    glum: posed("M-3-12l-2-2.5 2.5-2.5M3-12l2-2.5-2.5-2.5", "M-.8-13.5q.8-.8 1.6 0"),
    sheltering: posed("M-3-11.5l1 2.5M3-11.5l.8 2", "M0-13.9v.4", [
      ["#234", "M3-9L0-22.5", 0.5],
      [top, "M-6-16.5q0-5 6-5.5t7 3.5q-2-1-3.5.5-2-1-3.5.3-2-.8-3 .6-2-.6-3 .6"],
      ["#fff7", "M0-22q-3 1-3 4.9 1-1.4 3-.6 1.5-1.3 3.5-.3Q3-21 0-22"],
    ]),
  };
}
