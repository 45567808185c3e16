import { at, sortBy } from "../core/lists.ts";
import { roundTo, wrapDeg } from "../core/maths.ts";
import { capitalised, dollars } from "../core/words.ts";
import type { Frame, StormEvent, Timeline } from "./schema/storm.ts";
import { isFlying } from "./storm/drones.ts";
import { harmNow, healthOf, meanCover } from "./storm/garden.ts";
import { funnelStrength } from "./storm/hanging.ts";
import { anchorIn, type Incident, type Storm } from "./storm/state.ts";
import { letGoWords, retieWords, turnWords } from "./verdict.ts";
import type { WeatherStep } from "./weather/weather.ts";
import { anchorWords, compassWord, line } from "./words.ts";

/** The storm as a step has left it. */
export function frameOf(storm: Storm, now: WeatherStep): Frame {
  const { corners, garden } = storm;
  return {
    hour: roundTo(now.hour, 2),
    windMs: roundTo(now.windMs, 1),
    fromDeg: wrapDeg(Math.round(now.bearing.fromDeg)),
    harm: roundTo(harmNow(storm, now), 2),
    rain: roundTo(Math.min(1, now.rain), 2),
    drift: { x: roundTo(now.harmBearing.x * now.slant, 2), y: roundTo(now.harmBearing.y * now.slant, 2) },
    funnel: roundTo(funnelStrength(storm.site.sheet.yard.funnel, now.bearing.fromDeg) * storm.turbulence, 2),
    tension: storm.tension,
    holding: corners.map(({ state }) => state === "holding" && !storm.cut),
    loadsKn: corners.map(({ loadKn }) => roundTo(loadKn, 2)),
    wear: corners.map(({ wear }) => roundTo(wear, 2)),
    flog: roundTo(storm.flog, 2),
    pondKg: Math.round(storm.pondKg),
    health: roundTo(healthOf(garden), 1),
    plants: garden.plants.map(({ health }) => Math.round(health)),
    drones: storm.flights.filter((flight) => isFlying(flight, storm.step)).map(({ effect }) => effect),
    ...(storm.site.sheet.stakes && {
      extras: garden.extras.map((extra) =>
        extra.totalHarm === 0 ? 100 : Math.round(100 * meanCover(extra)),
      ),
    }),
  };
}

function eventOf(storm: Storm, incident: Incident): StormEvent {
  const { rigging } = storm.site;
  if (incident.kind === "let-go") {
    const { kind, step, corner, part, strain } = incident;
    const text = capitalised(letGoWords(storm, incident));
    const loadKn = roundTo(incident.loadKn, 2);
    return { kind, step, corner, part, strain, loadKn, ratingKn: roundTo(incident.ratingKn, 2), text };
  }
  if (incident.kind === "broke") {
    return {
      ...incident,
      text: line(rigging, "broke", { thing: incident.name, cost: dollars(incident.cost) }),
    };
  }
  if (incident.kind === "turn") return { ...incident, text: turnWords(storm, incident) };
  if (incident.kind === "retie") {
    const { kind, step, corner, to, high } = incident;
    return { kind, step, corner, anchor: to.id, high, text: retieWords(storm, incident) };
  }
  const anchor = anchorWords(anchorIn(storm, incident));
  return { ...incident, text: line(rigging, `refit-${incident.by}`, { anchor }) };
}

/** The weather's own moments, as far as the frames go. */
function momentsOf(storm: Storm, frames: readonly Frame[]): StormEvent[] {
  const { rigging, sheet } = storm.site;
  const { changeStep, lullStep, blastStep, endStep, squallSteps, steps } = storm.scenario.weather;
  const from = compassWord(at(steps, changeStep).bearing.fromDeg);
  const harmStep = frames.findIndex(({ harm }) => harm > 0);
  const moments: StormEvent[] = [
    { kind: "wind-change", step: changeStep, text: line(rigging, "wind-change", { from }) },
    { kind: "harm-starts", step: harmStep, text: line(rigging, `${sheet.forecast.threat}-starts`) },
    { kind: "overtime", step: endStep, text: line(rigging, "overtime-starts") },
  ];
  for (let step = endStep + squallSteps; step < frames.length; step += squallSteps) {
    moments.push({ kind: "overtime", step, text: line(rigging, "squall-starts") });
  }
  const { blast } = sheet.forecast;
  if (blast && blastStep !== null) {
    const gaps = { name: blast.name, from: compassWord(blast.fromDeg) };
    moments.push({ kind: "blast", step: blastStep, text: line(rigging, "blast", gaps) });
  }
  if (lullStep !== null) moments.push({ kind: "lull", step: lullStep - 1, text: line(rigging, "lull") });
  if (lullStep !== null && storm.cut)
    moments.push({ kind: "cut", step: lullStep, text: line(rigging, "cut") });
  return moments.filter(({ step }) => step >= 0 && step < frames.length);
}

export function timelineOf(storm: Storm, frames: Frame[]): Timeline {
  const events = [
    ...momentsOf(storm, frames),
    ...storm.incidents.map((incident) => eventOf(storm, incident)),
  ];
  return { frames, events: sortBy(events, ({ step }) => step), lullStep: storm.scenario.weather.lullStep };
}
