import type { HasRigging } from "../schema/content.ts";
import type { Night } from "../schema/night.ts";
import type { LullAnswer, Rig } from "../schema/rig.ts";
import { type Circumstances, type History, sheetFor, trueRatings } from "../sheet.ts";
import { answerLull, lastStep, runTo, startStorm } from "../storm/run.ts";
import { type Scenario, type Site, type Storm, siteOf } from "../storm/state.ts";
import { type WeatherStep, weatherOf } from "../weather/weather.ts";

export interface NightContext extends Circumstances {
  /** Before the night's spending. */
  wallet: number;
  /** Lifts the limit on test pulls, as practice does. */
  freePulls: boolean;
}

export function siteFor(content: HasRigging, context: NightContext, night: Night): Site {
  return siteOf(content.rigging, sheetFor(content, context, night.inspected));
}

/** Null when there is no limit. */
export function pullsLeft({ job, freePulls }: NightContext, night: Night): number | null {
  return freePulls || job.rules.pulls === null ? null : job.rules.pulls - night.pullsUsed;
}

export function trueScenario(site: Site, context: History): Scenario {
  const { posting, secret } = context.job;
  return {
    weather: weatherOf(site.rigging.model, posting.forecast, secret.storm),
    ratings: trueRatings(context),
  };
}

/** Runs a night as far as its lull, or to its end if the lull is answered or there is none. */
export function playStorm(
  site: Site,
  scenario: Scenario,
  rig: Rig,
  answer: LullAnswer | null,
  watch?: (storm: Storm, now: WeatherStep) => void,
): Storm {
  const { lullStep, endStep } = scenario.weather;
  const storm = runTo(startStorm(site, scenario, rig), lullStep ?? endStep, watch);
  if (!answer) return storm;
  answerLull(storm, answer);
  return runTo(storm, lastStep(scenario, answer.overtime), watch);
}
