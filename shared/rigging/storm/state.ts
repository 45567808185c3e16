import type { Cloth, DroneEffect, Fitting } from "../../schema/loadout.ts";
import type { Anchor, Damage, Strain, Tension, TensionModel } from "../../schema/rigging/index.ts";
import type { Edge } from "../preview/shelter.ts";
import type { Bearing } from "../weather/weather.ts";
import type { Hanging } from "./hanging.ts";
import type { Scenario, Site } from "./site.ts";

// A storm in progress is scratch work: it is changed in place for speed, and never stored.

export interface Corner {
  anchor: Anchor;
  /** What the anchor really holds, with any guy wire. */
  anchorKn: number;
  /** The most that the corner takes however new its fitting: the anchor's rating, or a breakaway's setting. */
  limitKn: number;
  fitting: Fitting;
  /** The fitting's figures and the anchor's sway, copied here because every step reads them. */
  holdsKn: number;
  snatchFactor: number;
  wearFactor: number;
  sway: number;
  hang: TensionModel;
  state: "holding" | "blown" | "torn-out";
  /** The areas, square to the wind, whose force it carries: in the open, and again for the funnel. */
  catchM2: number;
  funnelM2: number;
  wear: number;
  /** This step's steady force on its share of the cloth. */
  windKn: number;
  loadKn: number;
  peakKn: number;
  /** The least rating that a new fitting would have needed so far, allowing for wear. */
  needKn: number;
  /** The share of the peak that was snatch. */
  snatchShare: number;
}

export interface Plant {
  x: number;
  y: number;
  health: number;
  /** The share of the harm that reaches it as things stand. */
  exposure: number;
}

export interface Garden {
  plants: Plant[];
  /** The sheltered patch before the drift, or null with the sail down. */
  edges: Edge[] | null;
  /** What the exposures were last worked out for. A null bearing means that they are stale. */
  bearing: Bearing | null;
  slant: number;
  guarded: number;
  /** The share of the bed sheltered now, and its sum over the harm so far. */
  cover: number;
  coveredHarm: number;
  totalHarm: number;
  calmHours: number;
}

export interface Flight {
  effect: DroneEffect;
  name: string;
  power: number;
  fromStep: number;
  toStep: number;
}

export interface LetGo {
  kind: "let-go";
  step: number;
  corner: number;
  part: "fitting" | "anchor";
  /** The name of the fitting that was on the corner. */
  fitting: string;
  loadKn: number;
  ratingKn: number;
  strain: Strain;
}

export type Incident =
  | LetGo
  | (Damage & { kind: "broke"; step: number; corner: number; thing: string | null })
  | { kind: "refit"; step: number; corner: number; by: "hand" | "drone" };

export interface Storm {
  site: Site;
  scenario: Scenario;
  hanging: Hanging;
  cloth: Cloth;
  tension: Tension;
  corners: Corner[];
  garden: Garden;
  /** The next step to run. */
  step: number;
  /** The bearing that the corners' areas are for, or null when they are stale. */
  bearing: Bearing | null;
  /** How many corners hold. */
  held: number;
  cut: boolean;
  /** How freely this sail flogs in a gale, and the kilograms that a step of steady rain adds. */
  flogginess: number;
  pondiness: number;
  /** This step's wind pressure, funnel strength, flogging and share of snatch that drones leave. */
  pressureKpa: number;
  funnel: number;
  flog: number;
  turbulence: number;
  pondKg: number;
  flights: Flight[];
  /** A bomber brings this forward. */
  harmEndsStep: number;
  incidents: Incident[];
}
