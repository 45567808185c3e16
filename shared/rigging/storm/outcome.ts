import { sumBy } from "../../core/lists.ts";
import { healthOf, meanCover } from "./garden.ts";
import type { Storm } from "./state.ts";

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
}

export function outcomeOf(storm: Storm): Outcome {
  const { rules } = storm.site.rigging;
  const { held, cut } = storm;
  const whole = held === storm.corners.length;
  const health = Math.round(healthOf(storm.garden));
  // Judged as it is shown, in whole per cent.
  const cover = Math.round(meanCover(storm.garden) * 100) / 100;
  const onGarden = !cut && health >= rules.winHealth && held >= rules.winCorners;
  const onSteel = !cut && !onGarden && storm.site.sheet.beyondSaving && whole && cover >= rules.steelCover;
  return {
    won: onGarden || onSteel,
    onSteel,
    health,
    cover,
    held,
    intact: sumBy(storm.corners, ({ state, fitting }) => (state === "holding" ? fitting.price : 0)),
    collateral: sumBy(storm.incidents, (incident) => (incident.kind === "broke" ? incident.cost : 0)),
    overtime: whole && storm.step > storm.scenario.weather.endStep,
  };
}
