import { byId } from "../../../shared/core/lists.ts";
import { anticlockwise, type Point3, tiePoint } from "../../../shared/rigging/preview/sail.ts";
import { reachOf, shelteredPatch } from "../../../shared/rigging/preview/shelter.ts";
import { downwind } from "../../../shared/rigging/preview/windage.ts";
import type { JobSheet } from "../../../shared/rigging/schema/job.ts";
import type { Rig, Tension } from "../../../shared/rigging/schema/rig.ts";
import type { Outlook } from "../../../shared/rigging/schema/storm.ts";
import type { Funnel, Point } from "../../../shared/rigging/schema/yard.ts";
import type { Pen } from "./pen.ts";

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

/** A rig, whole or in part, on a calm day, with the patch that it would shelter on the forecast. */
export function previewScene(sheet: JobSheet, outlook: Pick<Outlook, "drift">, rig: Rig): Scene {
  const corners = anticlockwise(
    rig.corners.map(({ anchor, high }) => ({ anchor, ...tiePoint(byId(sheet.yard.anchors, anchor), high) })),
  );
  const patch = corners.length === 4 ? shelteredPatch(corners, reachOf(sheet.gear, rig), outlook.drift) : [];
  return { ...EMPTY_SCENE, corners, patch, tension: rig.tension, guyed: rig.guyed };
}

/** Outlines the patch over everything else, and joins it to the corners that cast it. */
export function drawPatchGuide(pen: Pen, { patch, corners }: Scene): void {
  if (patch.length < 4) return;
  pen.ctx.beginPath();
  patch.forEach((point, index) => {
    pen.trace([point, corners[index] ?? point]);
  });
  pen.stroke("#ffffff70", 1, [2, 5]);
  pen.shape("#ffffff00", patch);
  pen.stroke("#ffffffe0", 1.6, [6, 6]);
}

/** Chevrons that march down the funnel's lane. */
export function drawFunnel(pen: Pen, funnel: Funnel, seconds: number, strength: number): void {
  const way = downwind(funnel.fromDeg);
  const place = (alongM: number, asideM: number): { x: number; y: number } => ({
    x: funnel.x + way.x * alongM + way.y * asideM,
    y: funnel.y + way.y * alongM - way.x * asideM,
  });
  const half = funnel.widthM / 2;
  pen.shape("#e6f4ff20", [place(0, -half), place(0, half), place(9, half), place(9, -half)]);
  for (let step = 0; step < 7; step++) {
    const alongM = (step + ((seconds * 4) % 1)) * 1.3;
    pen.ctx.globalAlpha = strength * (1 - alongM / 10);
    pen.line("#e6f4ffb0", 0.12, [place(alongM, -half / 2), place(alongM + 0.6, 0), place(alongM, half / 2)]);
  }
  pen.ctx.globalAlpha = 1;
}
