import { roundTo } from "../../core/maths.ts";
import { recalled } from "../../core/memo.ts";
import { whyIdle } from "../preview/drones.ts";
import { bracing, scaled } from "../preview/margin.ts";
import { hasTrait } from "../preview/traits.ts";
import type { Job } from "../schema/job.ts";
import type { LullCorner, LullView } from "../schema/night.ts";
import type { Rig } from "../schema/rig.ts";
import type { Forecast } from "../schema/storm.ts";
import type { Range } from "../schema/yard.ts";
import { healthOf } from "../storm/garden.ts";
import { retiesOf } from "../storm/move.ts";
import { anchorIn, type Corner, type Site, type Storm } from "../storm/state.ts";
import { turnWords } from "../verdict.ts";
import { backed, isKnownAtLull, narrowed } from "../weather/draws.ts";
import type { NightContext } from "./context.ts";
import { stormSoFar } from "./watched.ts";

/** What the first blow has shown, and a closer look at the rest. */
export function forecastAtLull({ rigging, sheet }: Site, { secret }: Job): Forecast {
  const [forecast, { values }] = backed(sheet.forecast, secret.storm, secret.turn);
  return narrowed(forecast, values, secret.leans.atLull, (key) => {
    if (key === "squallGustMs" && hasTrait(forecast, "ladder")) return 1;
    return isKnownAtLull(key) ? 0 : rigging.model.lullNarrowing;
  });
}

/** What the first blow has left, which is all that an answer's legality rests on. */
export type LullFacts = Omit<LullView, "pastSaving" | "prospects">;

/** What a corner's anchor is known to hold. One in doubt holds at least what it has come through. */
export function anchorKnown(
  { site }: Storm,
  rig: Rig,
  { anchor, provenKn }: Pick<Corner, "anchor" | "provenKn">,
): Range {
  const { low, high } = scaled(
    anchor.ratingKn,
    anchor.isRerated ? 1 : bracing(site.sheet.gear, rig, anchor.id),
  );
  return { low: Math.max(low, provenKn), high };
}

function cornerAtLull(storm: Storm, rig: Rig, { odds }: Forecast, corner: Corner): LullCorner {
  const { anchor, fitting, state, peakKn, wear, hang } = corner;
  const loadAt = (gustMs: number): number => {
    const wilder = gustMs / odds.firstGustMs.low;
    return roundTo(hang.pretensionKn + (peakKn - hang.pretensionKn) * wilder * wilder, 2);
  };
  const loadsAt = ({ low, high }: Range): Range => ({ low: loadAt(low), high: loadAt(high) });
  const holds = (anchorKn: number): number => roundTo(Math.min(fitting.holdsKn * (1 - wear), anchorKn), 2);
  const anchorKn = anchorKnown(storm, rig, corner);
  return {
    anchor: anchor.id,
    fitting: fitting.id,
    state,
    peakKn: roundTo(peakKn, 2),
    wear: roundTo(wear, 2),
    holdsKn: { low: holds(anchorKn.low), high: holds(anchorKn.high) },
    aheadKn: loadsAt(odds.secondGustMs),
    squallKn: loadsAt(odds.squallGustMs),
  };
}

/** For a storm paused at its lull, and the forecast narrowed there. */
export function viewLull(storm: Storm, rig: Rig, forecast: Forecast): LullFacts {
  const { gear } = storm.site.sheet;
  const flown = rig.drones ?? [];
  const lost = storm.corners.filter(({ state }) => state !== "holding");
  const droneSlotsLeft = gear.droneSlots - flown.length;
  const canBeUp = storm.corners.some(({ state }) => state !== "torn-out");
  const ready = gear.drones.filter(
    ({ id, effect, rechargingNights }) =>
      rechargingNights === 0 && !flown.includes(id) && !whyIdle(effect, forecast, canBeUp),
  );
  const reties = hasTrait(forecast, "ladder") ? retiesOf(storm) : undefined;
  const canBeRaised = ({ state, anchor }: Corner): boolean =>
    state === "blown" || (reties?.some((retie) => retie.anchor === anchor.id) ?? false);
  const turn = storm.incidents.find((incident) => incident.kind === "turn");
  return {
    hour: roundTo(forecast.startHour + storm.step * storm.scenario.weather.stepHours, 2),
    health: Math.round(healthOf(storm.garden)),
    peakGustMs: roundTo(forecast.odds.firstGustMs.low, 1),
    corners: storm.corners.map((corner) => cornerAtLull(storm, rig, forecast, corner)),
    overtimeOffered: lost.length === 0 || (lost.length === 1 && lost.every(canBeRaised)),
    dronesReady: droneSlotsLeft > 0 ? ready.map(({ id }) => id) : [],
    droneSlotsLeft,
    ...(reties && { reties }),
    ...(turn && {
      turn: {
        kind: turn.turn,
        anchor: turn.corner === null ? null : anchorIn(storm, turn).id,
        text: turnWords(storm, turn),
      },
    }),
  };
}

/** What the lull shows of a rig that is locked in. The moves and the answer both rest on it. */
export function lullOf(site: Site, context: NightContext, rig: Rig): LullFacts {
  return recalled(context.memo, "lull", [site, rig], () => {
    const storm = stormSoFar(site, context, rig, null);
    return viewLull(storm, rig, forecastAtLull(site, context.job));
  });
}
