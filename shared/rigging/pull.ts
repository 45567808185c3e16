import { at } from "../core/lists.ts";
import { roundTo } from "../core/maths.ts";
import type { CornerPull, Pull } from "./schema/night.ts";
import type { Rig } from "./schema/rig.ts";
import type { Range } from "./schema/yard.ts";
import { type Hanging, hang } from "./storm/hanging.ts";
import { lastStep, runTo, startStorm } from "./storm/run.ts";
import { bareLawn, type Scenario, type Site, scenarioOf } from "./storm/state.ts";
import { drawOfStrength } from "./weather/draws.ts";

/** The middling storm first, then the mildest and the wildest at each edge of the forecast's bearings. */
const PULL_STORMS = [
  { strength: 0.5, swing: 0.5 },
  { strength: 0, swing: 0 },
  { strength: 0, swing: 1 },
  { strength: 1, swing: 0 },
  { strength: 1, swing: 0.5 },
  { strength: 1, swing: 1 },
];

interface Reading {
  corners: { peakKn: number; squallKn: number; snatchShare: number; wear: number }[];
  flog: number;
  pondKg: number;
}

function read(site: Site, rig: Rig, hanging: Hanging, scenario: Scenario): Reading {
  const storm = startStorm(bareLawn(site), scenario, rig, hanging);
  let flog = 0;
  let pondKg = 0;
  runTo(storm, lastStep(scenario, false), () => {
    flog = Math.max(flog, storm.flog);
    pondKg = Math.max(pondKg, storm.pondKg);
  });
  const job = storm.corners.map(({ peakKn, snatchShare, wear }) => ({ peakKn, snatchShare, wear }));
  for (const corner of storm.corners) corner.peakKn = 0;
  runTo(storm, lastStep(scenario, true));
  const corners = job.map((corner, index) => ({ ...corner, squallKn: at(storm.corners, index).peakKn }));
  return { corners, flog, pondKg };
}

function spanOf(values: readonly number[]): Range {
  return { low: roundTo(Math.min(...values), 2), high: roundTo(Math.max(...values), 2) };
}

/** A rig's loads on the forecast, measured with unbreakable fittings. It depends on the sheet alone. */
export function testPull(site: Site, rig: Rig): Pull {
  const hanging = hang(site.sheet.yard, rig.corners);
  const { forecast } = site.sheet;
  const readings = PULL_STORMS.map(({ strength, swing }) =>
    read(site, rig, hanging, scenarioOf(site, drawOfStrength(forecast, strength, swing))),
  );
  const middling = at(readings, 0);
  const corners = middling.corners.map(({ snatchShare }, index): CornerPull => {
    const seen = readings.map((reading) => at(reading.corners, index));
    return {
      loadKn: spanOf(seen.map(({ peakKn }) => peakKn)),
      squallKn: spanOf(seen.map(({ squallKn }) => squallKn)),
      snatchShare: roundTo(snatchShare, 2),
      wear: spanOf(seen.map(({ wear }) => wear)).high,
    };
  });
  return { rig, corners, flog: roundTo(middling.flog, 2), pondKg: Math.round(middling.pondKg) };
}
