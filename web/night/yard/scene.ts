import type { Point3 } from "../../../shared/rigging/preview/sail.ts";
import type { Tension } from "../../../shared/rigging/schema/rig.ts";
import type { Point } from "../../../shared/rigging/schema/yard.ts";

/** Less than this is only wet cloth. */
export const NOTABLE_POND_KG = 10;

export interface SceneCorner extends Point3 {
  anchor: string;
  /** How long ago it let go. Absent while it holds. */
  looseSeconds?: number;
  /** Its share of the sail's load, which thickens its rope. An even share is a quarter. */
  share?: number;
  /** Its load over its limit, which makes its rope sing. */
  strain?: number;
  /** It is in the player's hand, and tied to nothing. */
  isDragged?: boolean;
}

export interface SceneExtra {
  /** It lights up. */
  isCovered?: boolean;
  /** From 0 to 1. At 1 it has not come through. */
  battered?: number;
  /** How long ago it was wheeled out. Below zero it is not there yet. */
  arrivedSeconds?: number;
}

/** One moment in a yard, as the painter needs it. The editor, the storm and the stills each make their own. */
export interface Scene {
  seconds: number;
  /** Anticlockwise. Four make a sail; fewer are joined by a rope. */
  corners: readonly SceneCorner[];
  tension: Tension;
  /** The way that the wind blows, as a unit vector. */
  wind: Point;
  windMs: number;
  /** From 0 to 1. */
  flog: number;
  pondKg: number;
  /** The sheltered patch. Empty when there is none. */
  patch: readonly Point[];
  /** Each plant's health. A plant left out is whole. */
  plants: readonly number[];
  /** How long ago each anchor tore out or each breakable broke, by id. */
  broken: Readonly<Record<string, number>>;
  guyed?: string | undefined;
  /** How much of each plant is covered, from 0 to 1, which lights it up. Left out, it is read from `patch`. */
  cover?: readonly number[];
  /** By id. One that is left out is whole, and covered if it stands in `patch`. */
  extraStates?: Readonly<Record<string, SceneExtra>>;
  /** How hard each anchor is pulled, by id, from 0 to 1 at its limit. A post bends, and takes the cloth with it. */
  bends?: Readonly<Record<string, number>>;
  /** The anchor that a branch came down on, and how long ago. */
  branch?: { anchor: string; seconds: number } | undefined;
  /** The anchor that has worked loose. */
  looseAnchor?: string | undefined;
  /** Left out, the client waits, and takes cover when the wind gets up. */
  client?: "waiting" | "sheltering" | "pleased" | "glum";
  /** How long ago the site's blast went off. Before it, below zero or left out. */
  blastSeconds?: number | undefined;
  /** The cloth is drawn clear, so that what it covers shows through. */
  isClear?: boolean;
  /** How much water would pool on the cloth, from 0 to 1. It is drawn as an outline. */
  pool?: number;
  /** The way that the wind blew when a corner last let go. */
  tornBy?: Point | undefined;
  /** The metres that the wind falls for each metre that it blows. */
  dive?: number | undefined;
}

export const EMPTY_SCENE: Scene = {
  seconds: 0,
  corners: [],
  tension: "firm",
  wind: { x: 1, y: 0 },
  windMs: 0,
  flog: 0,
  pondKg: 0,
  patch: [],
  plants: [],
  broken: {},
};
