import type { Point3 } from "../../shared/rigging/preview/sail.ts";
import type { Tension } from "../../shared/rigging/schema/rig.ts";
import type { Point } from "../../shared/rigging/schema/yard.ts";

/** Less than this is only wet cloth. */
export const NOTABLE_POND_KG = 10;

export interface SceneCorner extends Point3 {
  anchor: string;
  /** How long ago it let go. Absent while it holds. */
  looseSeconds?: number;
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
