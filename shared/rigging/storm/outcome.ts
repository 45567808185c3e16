import { sumBy } from "../../core/lists.ts";
import { NEAR_LIMIT_SHARE, type Showing } from "../preview/bonuses.ts";
import { comesThrough, keepsClearOf } from "../preview/extras.ts";
import { ratingKn } from "./corner.ts";
import { healthOf, meanCover } from "./garden.ts";
import type { Haul, Storm } from "./state.ts";

/** How a night stands if it ends now. */
export interface Outcome {
  won: boolean;
  /** Won by the rule for a bed beyond saving, and by no other. */
  onSteel: boolean;
  /** A whole number. */
  health: number;
  cover: number;
  held: number;
  /** The price of the hardware on unbroken corners. */
  intact: number;
  collateral: number;
  /** The sail was left up through the squall, and all four corners lasted. */
  overtime: boolean;
  /** Null for a Classic job. `squalls` are those that the sail lasted, and `spilled` says that one more beat it. */
  haul: (Haul & { squalls: number; spilled: boolean }) | null;
}

function showingOf(storm: Storm, sheltered: readonly number[]): Showing {
  const { hanging, corners, site } = storm;
  const { extras = [] } = site.sheet.yard;
  const isFullHouse = sheltered.every((share) => comesThrough(site.sheet, share));
  return {
    sail: hanging.sail,
    anchors: hanging.anchors,
    fittings: corners.map(({ fitting }) => fitting.id),
    nearLimit: corners.filter((corner) => corner.provenKn >= NEAR_LIMIT_SHARE * ratingKn(corner)).length,
    pondKg: storm.deepestPondKg,
    health: Math.round(healthOf(storm.garden)),
    fullHouse: isFullHouse ? sumBy(extras, ({ pay }) => pay) : 0,
  };
}

function haulOf(storm: Storm): Haul {
  const { clearway } = storm.site.sheet.yard;
  const sheltered = storm.garden.extras.map(meanCover);
  const isWhole = storm.held === storm.corners.length && !storm.cut;
  return {
    sheltered,
    isClear: clearway !== undefined && keepsClearOf(storm.hanging.sail, clearway),
    showing: isWhole ? showingOf(storm, sheltered) : null,
  };
}

/** Closes a job that has a ladder. The pond is tipped out, and what the job has earned is safe. */
export function knockOff(storm: Storm): void {
  storm.overtime = { haul: haulOf(storm), held: storm.held, squalls: 0, spilled: false };
  storm.pondKg = 0;
}

export function outcomeOf(storm: Storm): Outcome {
  const { rules } = storm.site.rigging;
  const { held, cut, overtime, site } = storm;
  const heldForJob = overtime?.held ?? held;
  const health = Math.round(healthOf(storm.garden));
  // Judged as it is shown, in whole per cent.
  const cover = Math.round(meanCover(storm.garden) * 100) / 100;
  const onGarden = !cut && health >= rules.winHealth && heldForJob >= rules.winCorners;
  const isSteelUp = !cut && heldForJob === storm.corners.length;
  const onSteel = isSteelUp && !onGarden && site.sheet.beyondSaving && cover >= rules.steelCover;
  const { squalls = 0, spilled = false } = overtime ?? {};
  return {
    won: onGarden || onSteel,
    onSteel,
    health,
    cover,
    held,
    intact: sumBy(storm.corners, ({ state, fitting }) => (state === "holding" ? fitting.price : 0)),
    collateral: sumBy(storm.incidents, (incident) => (incident.kind === "broke" ? incident.cost : 0)),
    overtime: held === storm.corners.length && storm.step > storm.scenario.weather.endStep,
    haul: site.sheet.stakes ? { ...(overtime?.haul ?? haulOf(storm)), squalls, spilled } : null,
  };
}
