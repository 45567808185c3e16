import type { Anchor, JobSheet, Point, RiggingContent, StormDraw } from "../../schema/rigging/index.ts";
import { plantsOf } from "../preview/shelter.ts";
import { type Weather, weatherOf } from "../weather/weather.ts";

/** A job sheet made ready for many storms. */
export interface Site {
  rigging: RiggingContent;
  sheet: JobSheet;
  plants: Point[];
  /** What a windbreak leaves of the wind's speed, and a bed cover of the harm. */
  windFactor: number;
  damageFactor: number;
  /** What a step of full harm adds to a square metre of pond. Only ice settles. */
  iceKg: number;
}

/** What an anchor really holds, in kN. */
export type Ratings = (anchor: Anchor) => number;

/** One way that the night could go: a storm, and the truth about the anchors. */
export interface Scenario {
  weather: Weather;
  /** Null makes every anchor and fitting unbreakable, to measure the loads. */
  ratings: Ratings | null;
}

export function siteOf(rigging: RiggingContent, sheet: JobSheet): Site {
  const { props } = sheet.gear;
  return {
    rigging,
    sheet,
    plants: plantsOf(sheet.yard.beds),
    iceKg: sheet.forecast.threat === "ice" ? rigging.model.pond.iceKg : 0,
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
