import { at } from "../../core/lists.ts";
import type { Cloth, DroneEffect, Fitting } from "../../core/loadout.ts";
import type { Showing } from "../preview/bonuses.ts";
import { type Edge, plantsOf } from "../preview/shelter.ts";
import { hasTrait } from "../preview/traits.ts";
import type { RiggingContent } from "../schema/content.ts";
import type { JobSheet, StormDraw, Turn } from "../schema/job.ts";
import type { Model, TensionModel } from "../schema/model.ts";
import type { Tension } from "../schema/rig.ts";
import type { Strain, TurnKind } from "../schema/storm.ts";
import type { Anchor, Damage, Point } from "../schema/yard.ts";
import { tensionsUnder } from "../tracks.ts";
import { type Bearing, type Weather, weatherOf } from "../weather/weather.ts";
import type { Hanging } from "./hanging.ts";

/** A job sheet made ready for many storms. */
export interface Site {
  rigging: RiggingContent;
  sheet: JobSheet;
  plants: Point[];
  tensions: Record<Tension, TensionModel>;
  /** What a windbreak leaves of the wind's speed, and a bed cover of the harm. */
  windFactor: number;
  damageFactor: number;
  /** What a step of full harm adds to a square metre of pond. */
  iceKg: number;
  /** Copied here because every step reads them. Sheets come in many shapes, which makes reading one slow. */
  model: Model;
  regrowth: number;
  healthFloor: number;
}

/** What an anchor really holds, in kN. */
export type Ratings = (anchor: Anchor) => number;

/** One way that the night could go: a storm, and the truth about the anchors. */
export interface Scenario {
  weather: Weather;
  /** Null makes every anchor and fitting unbreakable, to measure the loads. */
  ratings: Ratings | null;
  /** What happens as the lull begins. */
  turn?: Turn;
}

export function siteOf(rigging: RiggingContent, sheet: JobSheet): Site {
  const { props } = sheet.gear;
  return {
    rigging,
    sheet,
    plants: plantsOf(sheet.yard.beds),
    model: rigging.model,
    regrowth: sheet.gear.regrowth,
    healthFloor: sheet.forecast.healthFloor,
    tensions: tensionsUnder(rigging.model, sheet.tracks),
    iceKg: hasTrait(sheet.forecast, "settles") ? rigging.model.pond.iceKg : 0,
    windFactor: props.find((prop) => prop.effect === "windbreak")?.windFactor ?? 1,
    damageFactor: props.find((prop) => prop.effect === "bed-cover")?.damageFactor ?? 1,
  };
}

/** The site with no garden, over which a storm runs sooner. For reading the corners alone. */
export function bareLawn(site: Site): Site {
  return { ...site, plants: [] };
}

export function scenarioOf(site: Site, draw: StormDraw, ratings: Ratings | null = null): Scenario {
  return { weather: weatherOf(site.rigging.model, site.sheet.forecast, draw), ratings };
}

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
  /** The most that it has come through. A peak can be more, in the instant before another corner goes. */
  provenKn: number;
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

export interface Sheltering {
  x: number;
  y: number;
  /** How much of it is sheltered as things stand, and that and the harm summed since it was put out. */
  shelter: number;
  coveredHarm: number;
  totalHarm: number;
}

export interface Garden {
  plants: Plant[];
  /** These follow the yard's extras. */
  extras: Sheltering[];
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
  /** The anchor set that rating, by tearing out or through a breakaway. */
  anchorBound: boolean;
  strain: Strain;
}

export type Incident =
  | LetGo
  | (Damage & { kind: "broke"; step: number; corner: number; thing: string | null })
  | { kind: "refit"; step: number; corner: number; by: "hand" | "drone" }
  | { kind: "retie"; step: number; corner: number; from: Anchor; to: Anchor; high: boolean }
  | { kind: "turn"; step: number; corner: number | null; turn: TurnKind };

/** What a job from the deck has earned beyond the bed, were it won. */
export interface Haul {
  /** The share of the harm that each extra was sheltered from. */
  sheltered: number[];
  isClear: boolean;
  /** Null unless four corners are up. */
  showing: Showing | null;
}

/** A job with a ladder, from knock-off. Nothing in a squall changes how the job went. */
export interface Overtime {
  haul: Haul;
  held: number;
  /** The squalls that the sail has lasted. */
  squalls: number;
  /** A corner has gone, and the rest have been let fly. */
  spilled: boolean;
}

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
  deepestPondKg: number;
  flights: Flight[];
  /** A bomber brings this forward. */
  harmEndsStep: number;
  incidents: Incident[];
  overtime: Overtime | null;
}

/** The anchor that an incident's corner was tied to at the time. */
export function anchorIn({ incidents, corners }: Storm, incident: Incident): Anchor {
  const later = incidents.slice(incidents.indexOf(incident) + 1);
  const moved = later.find((next) => next.kind === "retie" && next.corner === incident.corner);
  return moved?.kind === "retie" ? moved.from : at(corners, incident.corner ?? -1).anchor;
}
