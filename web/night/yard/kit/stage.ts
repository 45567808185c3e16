import { at, range } from "../../../../shared/core/lists.ts";
import { lerp } from "../../../../shared/core/maths.ts";
import type { Plot, Yard } from "../../../../shared/rigging/schema/yard.ts";
import { HORIZON_M, type Spot } from "../camera.ts";
import { mix } from "../light.ts";
import { cornersOf, type Pen, SHADOW, type Sprite, scatter } from "../pen.ts";

/** Further to each side than the widest picture shows. */
const WINGS_M = 40;

type Place = readonly [x: number, y: number, z?: number];
type Area = readonly [west: number, east: number, south: number, north: number];

/** Scenery's verbs. Here x runs from the middle of the yard, and is turned so that the main building is to the west. */
export interface Stage {
  /** The x of the east fence, the y of the back fence, and the y of the horizon. */
  edge: number;
  back: number;
  far: number;
  /** A window's colour in this light. */
  pane: string;
  /** All the ground, shading from the horizon to the bottom of the picture. */
  land: (farColour: string, nearColour: string) => void;
  /** Hills on the horizon, as far faded into the sky as `haze` says. */
  ridge: (colour: string, heightM: number, haze: number) => void;
  /** A rectangle of ground, which with no sides runs right across. */
  floor: (colour: string, south: number, north: number, west?: number, east?: number) => void;
  put: (sprite: Sprite, x: number, y: number, scale?: number, colour?: string, z?: number) => void;
  /** As `put`, with a shadow this wide. */
  stand: (shadowM: number, ...put: Parameters<Stage["put"]>) => void;
  line: (colour: string, widthM: number, ...places: Place[]) => void;
  /** A fence or wall, in upright boards of these colours. */
  boards: (colours: string[], boardM: number, heightM: number, ...places: Place[]) => void;
  /** Calls `draw` at scattered places from the back forwards, with a fixed roll from 0 to 1 for each. */
  strew: (count: number, area: Area, draw: (x: number, y: number, roll: number) => void) => void;
  /** A sagging string with a sprite hung along it, in each colour by turns. */
  garland: (sprite: Sprite, colours: string[], from: Required<Place>, to: Required<Place>) => void;
  letter: (words: string, colour: string, sizeM: number, place: Place) => void;
  /** Shows only after dark. */
  lamp: (colour: string, radiusM: number, place: Place) => void;
}

export function pick<Item>(items: readonly Item[], roll: number): Item {
  return at(items, Math.floor(roll * items.length) % items.length);
}

/** From `from`, a step at a time, to just short of `to`. */
export function steps(from: number, to: number, step: number): number[] {
  return range(Math.ceil((to - from) / step)).map((index) => from + index * step);
}

export function stageOf(pen: Pen, yard: Yard, main: Plot | undefined = yard.buildings[0]): Stage {
  const { ctx, camera, light } = pen;
  const [edge, back] = [yard.widthM / 2, yard.depthM];
  const far = back + HORIZON_M;
  const way = main && main.x + main.widthM / 2 > edge ? -1 : 1;
  const spot = ([x, y, z = 0]: Place): Required<Spot> => ({ x: edge + x * way, y, z });
  const between = (from: Place, to: Place, share: number, sagM = 0): Required<Place> => [
    lerp(from[0], to[0], share),
    lerp(from[1], to[1], share),
    lerp(from[2] ?? 0, to[2] ?? 0, share) - sagM * 4 * share * (1 - share),
  ];
  const countAlong = (from: Place, to: Place, eachM: number): number =>
    Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) / eachM);

  const stage: Stage = {
    edge,
    back,
    far,
    pane: `${light.window}ff`,
    land(farColour, nearColour) {
      const fade = ctx.createLinearGradient(0, camera.horizon, 0, camera.height);
      fade.addColorStop(0, pen.lit(farColour));
      fade.addColorStop(1, pen.lit(nearColour));
      ctx.fillStyle = fade;
      ctx.fillRect(0, camera.horizon, camera.width, camera.height);
    },
    ridge(colour, heightM, haze) {
      const crest = steps(-WINGS_M, WINGS_M, 0.4).map((x) => {
        const phase = x * 0.33 + heightM * 9;
        const swell = Math.sin(phase) * 0.25 + Math.sin(phase * 2.3) * 0.13 + Math.sin(phase * 6.1) * 0.03;
        return spot([x, far, heightM * (0.65 + swell)]);
      });
      const feet = [spot([WINGS_M, far, -0.05]), spot([-WINGS_M, far, -0.05])];
      pen.shape(`${mix(pen.lit(colour), light.sky[1], haze)}ff`, [...crest, ...feet]);
    },
    floor(colour, south, north, west = -WINGS_M, east = WINGS_M) {
      // The camera bends the ground at the back fence, so a side that crosses it needs a point there.
      const ys = [south, Math.min(north, Math.max(south, back)), north];
      pen.shape(colour, [...ys.map((y) => spot([west, y])), ...ys.reverse().map((y) => spot([east, y]))]);
    },
    put: (sprite, x, y, scale = 1, colour, z = 0) => pen.sprite(sprite, spot([x, y, z]), { scale, colour }),
    stand(shadowM, sprite, x, y, ...pose) {
      pen.blob(SHADOW, spot([x + way * shadowM * 0.3, y]), shadowM, 0.22);
      stage.put(sprite, x, y, ...pose);
    },
    line: (colour, widthM, ...places) => pen.line(colour, widthM, places.map(spot)),
    boards(colours, boardM, heightM, ...places) {
      stage.line(SHADOW, 0.3, ...places);
      places.slice(1).forEach((to, index) => {
        const from = at(places, index);
        const count = countAlong(from, to, boardM);
        for (const board of range(count)) {
          const [a, b] = [between(from, to, board / count), between(from, to, (board + 1.1) / count)];
          pen.wall(at(colours, board % colours.length), spot(a), spot(b), 0, heightM);
        }
      });
      stage.line("#fff4", 0.07, ...places.map(([x, y]): Place => [x, y, heightM]));
    },
    strew(count, [west, east, south, north], draw) {
      for (const index of range(count)) {
        // The golden ratio spreads them without clumps.
        const across = (index * 0.618 + scatter(index + count) * 0.08) % 1;
        draw(lerp(west, east, across), lerp(north, south, index / count), scatter(index + north));
      }
    },
    garland(sprite, colours, from, to) {
      const count = countAlong(from, to, 0.4);
      const knots = range(count + 1).map((knot) => between(from, to, knot / count, 0.5));
      stage.line("#334", 0.025, ...knots);
      knots.forEach(([x, y, z], knot) => {
        const colour = at(colours, knot % colours.length);
        // A colour that ignores the light is a bulb.
        if (colour.length === 5) stage.lamp(`${colour.slice(0, 4)}6`, 0.45, [x, y, z - 0.1]);
        stage.put(sprite, x, y, 1, colour, z);
      });
    },
    letter(words, colour, sizeM, place) {
      const { x, y, perM } = camera.see(spot(place));
      ctx.save();
      ctx.font = `700 ${sizeM * perM}px "Barlow Condensed",sans-serif`;
      ctx.textAlign = "center";
      ctx.fillStyle = pen.lit(colour);
      ctx.fillText(words, x, y, words.length * sizeM * perM * 0.48);
      ctx.restore();
    },
    lamp(colour, radiusM, place) {
      if (pen.isDark) pen.glow(colour, spot(place), radiusM);
    },
  };
  return stage;
}

/** A box a little bigger than a plot, with its shadow. */
export function drawSlab(
  pen: Pen,
  plot: Plot,
  rimM: number,
  heightM: number,
  side: string,
  top: string,
): void {
  const { x, y, widthM, depthM } = plot;
  const outer = { x: x - rimM, y: y - rimM, widthM: widthM + 2 * rimM, depthM: depthM + 2 * rimM };
  const [a, b, c, d] = cornersOf(outer);
  pen.shape(SHADOW, cornersOf({ ...outer, x: outer.x + heightM / 2, y: outer.y - 0.12 }));
  pen.wall(mix(side, "#fff", 0.1), a, d, 0, heightM);
  pen.wall(mix(side, "#012", 0.25), b, c, 0, heightM);
  pen.wall(side, a, b, 0, heightM);
  pen.shape(top, cornersOf(outer, heightM));
}
