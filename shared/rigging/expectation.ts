import { at, maxBy, mean, range } from "../core/lists.ts";
import { lerp } from "../core/maths.ts";
import { extrasPaid } from "./haul.ts";
import { invoiceFor, takings } from "./pay.ts";
import { chanceUnder, ladderPays } from "./preview/ladder.ts";
import { rigCost } from "./preview/margin.ts";
import type { HasRigging } from "./schema/content.ts";
import type { JobSheet } from "./schema/job.ts";
import type { Rig } from "./schema/rig.ts";
import type { Anchor } from "./schema/yard.ts";
import { hang } from "./storm/hanging.ts";
import { type Outcome, outcomeOf } from "./storm/outcome.ts";
import { canStay, lastStep, runTo, startStorm } from "./storm/run.ts";
import { squallLimit } from "./storm/squall.ts";
import { type Scenario, type Site, type Storm, scenarioOf, siteOf } from "./storm/state.ts";
import { fixedDraws, fixedShare } from "./weather/draws.ts";

/** A doubtful anchor's true rating lies within this share of one end of its range. */
export const DOUBT_END_SHARE = 0.15;

/** What a rig can be expected to do on a forecast, if it is ridden out with no move. It knows nothing of any turn. */
export interface Expectation {
  /** Mean pay less the rig's cost, with the best standing answer to overtime. */
  pay: number;
  /** That answer: whether to stay, and for how many squalls. */
  overtime: boolean;
  squalls: number;
  winChance: number;
  health: number;
  cover: number;
  /** The chance that all four corners last the job. */
  holdChance: number;
  /** The ids of the extras that are paid for more often than not. */
  extras: string[];
}

/** What an anchor holds if luck, from 0 to 1, goes this way. It is sound when luck is within its chance. */
export function ratingByLuck({ ratingKn, doubt }: Anchor, luck: number): number {
  if (!doubt) return ratingKn.low;
  const inset = DOUBT_END_SHARE / 2;
  return lerp(ratingKn.low, ratingKn.high, luck < doubt.soundChance ? 1 - inset : inset);
}

/** The sixteen fixed draws from the forecast, each with its own luck for the anchors in doubt. */
export function fixedScenarios(site: Site): Scenario[] {
  const doubtful = site.sheet.yard.anchors.filter(({ doubt }) => doubt).map(({ id }) => id);
  return fixedDraws(site.sheet.forecast).map((storm, draw) =>
    scenarioOf(site, storm, (anchor) =>
      ratingByLuck(anchor, fixedShare(draw, 15 + 6 * Math.max(0, doubtful.indexOf(anchor.id)))),
    ),
  );
}

/** One way for a night to end. A ladder's squalls are not run: `pot` is what they add on average. */
interface Ending {
  outcome: Outcome;
  pot: number;
}

/** What the ladder adds for a storm that has reached knock-off, by the number of squalls that it means to stay for. */
export function potsAhead(storm: Storm): number[] {
  const { stakes, forecast } = storm.site.sheet;
  if (!stakes || !canStay(storm)) return range((stakes?.pots.length ?? 0) + 1).map(() => 0);
  const { limitMs, atRisk } = squallLimit(storm);
  return ladderPays(
    stakes,
    (forecast.squallsMs ?? []).map((gustMs) => chanceUnder(gustMs, limitMs)),
    atRisk,
  );
}

/** How a rig that is ridden out ends each scenario, by the number of squalls stayed for wherever they are offered. */
function endingsOf(site: Site, scenarios: readonly Scenario[], rig: Rig): Ending[][] {
  const hanging = hang(site.sheet.yard, rig.corners);
  return scenarios.map((scenario) => {
    const storm = startStorm(site, scenario, rig, hanging);
    const offered = runTo(storm, scenario.weather.lullStep ?? 0).held === rig.corners.length;
    const plain = outcomeOf(runTo(storm, lastStep(scenario, false)));
    if (site.sheet.stakes) return potsAhead(storm).map((pot) => ({ outcome: plain, pot }));
    const late = offered ? outcomeOf(runTo(storm, lastStep(scenario, true))) : plain;
    return [plain, late].map((outcome) => ({ outcome, pot: 0 }));
  });
}

export function expectationOver(site: Site, scenarios: readonly Scenario[], rig: Rig): Expectation {
  const { sheet } = site;
  const spent = rigCost(sheet.gear, rig);
  const nights = endingsOf(site, scenarios, rig);
  const answers = at(nights, 0).map((_, squalls) => {
    const endings = nights.map((night) => at(night, squalls));
    return {
      squalls,
      endings,
      pay: mean(endings.map(({ outcome, pot }) => takings(site, outcome, spent) + pot)),
    };
  });
  const { squalls, endings, pay } = maxBy(answers, (answer) => answer.pay) ?? at(answers, 0);
  const plain = nights.map((night) => at(night, 0).outcome);
  const paid = plain.flatMap((outcome) => extrasPaid(sheet, outcome));
  return {
    pay,
    overtime: squalls > 0,
    squalls,
    winChance: mean(endings.map(({ outcome }) => Number(outcome.won))),
    health: mean(plain.map(({ health }) => health)),
    cover: mean(plain.map(({ cover }) => cover)),
    holdChance: mean(plain.map(({ held }) => Number(held === rig.corners.length))),
    extras: (sheet.yard.extras ?? [])
      .filter((extra) => 2 * paid.filter((each) => each === extra).length > plain.length)
      .map(({ id }) => id),
  };
}

/** For a legal rig with its corners anticlockwise. It depends on the sheet alone, and so on no secret. */
export function expectedPay({ rigging }: HasRigging, sheet: JobSheet, rig: Rig): Expectation {
  const site = siteOf(rigging, sheet);
  return expectationOver(site, fixedScenarios(site), rig);
}

/** Where a rig's expected pay comes from. The amounts add up to it. */
export interface Earnings {
  fee: number;
  garden: number;
  /** The clean site, less breakages. */
  site: number;
  overtime: number;
  /** What comes back, less what the rig cost. */
  hardware: number;
  /** With any clearway. */
  extras: number;
  tracks: number;
  winChance: number;
}

export function expectedEarnings(
  { rigging }: HasRigging,
  sheet: JobSheet,
  rig: Rig,
  squalls: number,
): Earnings {
  const site = siteOf(rigging, sheet);
  const endings = endingsOf(site, fixedScenarios(site), rig).map((night) => at(night, squalls));
  const invoices = endings.map(({ outcome }) => invoiceFor(site, outcome, rigCost(sheet.gear, rig), 0));
  return {
    fee: mean(invoices.map(({ fee }) => fee)),
    garden: mean(invoices.map(({ garden }) => garden)),
    site: mean(invoices.map(({ clean, collateral }) => clean - collateral)),
    overtime: mean(invoices.map(({ overtime }) => overtime)) + mean(endings.map(({ pot }) => pot)),
    hardware: mean(invoices.map(({ refund, spent }) => refund - spent)),
    extras: mean(invoices.map(({ extras = 0 }) => extras)),
    tracks: mean(invoices.map(({ tracks = 0 }) => tracks)),
    winChance: mean(endings.map(({ outcome }) => Number(outcome.won))),
  };
}
