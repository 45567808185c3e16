import { type Signal, signal } from "@preact/signals";
import type { Anchor, Bed, Yard } from "../../../shared/rigging/schema/yard.ts";
import type { Spot } from "./camera.ts";
import { cornersOf, type Pen, type Sprite } from "./pen.ts";
import type { Scene } from "./scene.ts";

export interface BedArt {
  /** The height that its pieces stand at. */
  topM: number;
  /** What never moves. */
  base: (pen: Pen, bed: Bed) => void;
  /** Dealt round the bed's cells. A layer with no colour of its own is as green as the cell is healthy. */
  whole: (bed: Bed) => readonly Sprite[];
  /** What a harmed cell shows instead. */
  harmed: Sprite;
  /** Its pieces sway, and wilt. */
  grows?: boolean;
}

export interface AnchorArt {
  /** Its pole's colour and width in metres. With none, it is fixed to something that the scenery or `draw` shows. */
  pole?: readonly [colour: string, widthM: number];
  foot?: Sprite;
  /** Sits on the pole, and goes where the pole's top goes. */
  head?: Sprite;
  /** For what a sprite cannot do. `top` is where its top is just now. */
  draw?: (pen: Pen, anchor: Anchor, top: Required<Spot>, scene: Scene, yard: Yard) => void;
}

export type Person = Record<NonNullable<Scene["client"]>, Sprite>;

/** How a site is drawn. Each is the default export of the file in sites/ that has its id. */
export interface Site {
  /** Everything between the sky and the bed that never moves. */
  scenery: (pen: Pen, yard: Yard) => void;
  /** Scenery that does move. It is painted every frame, under all else. */
  live?: (pen: Pen, yard: Yard, scene: Scene) => void;
  bed: BedArt;
  /** By an anchor's look, or its kind if it has none. */
  anchors: Readonly<Record<string, AnchorArt>>;
  /** Extras by id, and breakables by name. */
  things: Readonly<Record<string, Sprite>>;
  /** The client and whoever is with them. */
  people: readonly Person[];
}

const SEEDLING: Sprite = [["", "M0 0Q-4 0-4-4-1-4 0-1 1-4 4-4 4 0 0 0"]];

/** Enough to rig on while a site's drawing loads, or if it has none. */
const BARE: Site = {
  scenery({ ctx, camera, light }) {
    ctx.fillStyle = light.cloud;
    ctx.fillRect(0, camera.horizon, camera.width, camera.height);
  },
  bed: {
    topM: 0,
    base: (pen, bed) => pen.shape("#543", cornersOf(bed)),
    whole: () => [SEEDLING],
    harmed: SEEDLING,
  },
  anchors: {},
  things: {},
  people: [],
};

const FILES = import.meta.glob<Site>("./sites/*.ts", { import: "default" });
const asked = new Map<string, Signal<Site>>();

/** Resolves to nothing for a site that has no drawing. */
export async function loadSite(id: string): Promise<Site | undefined> {
  return FILES[`./sites/${id}.ts`]?.();
}

/** A site's drawing, which is fetched when first asked for. A component that asks is rendered again when it comes. */
export function siteOf(id: string): Site {
  const known = asked.get(id);
  if (known) return known.value;
  const site = signal(BARE);
  asked.set(id, site);
  // A lost connection leaves the bare yard, which is still a yard.
  loadSite(id)
    .catch(() => BARE)
    .then((loaded) => {
      site.value = loaded ?? BARE;
    });
  return site.value;
}
