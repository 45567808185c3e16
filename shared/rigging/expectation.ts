import { mean } from "../core/lists.ts";
import { lerp } from "../core/maths.ts";
import { invoiceFor, takings } from "./pay.ts";
import { rigCost } from "./preview/margin.ts";
import type { HasRigging } from "./schema/content.ts";
import type { JobSheet } from "./schema/job.ts";
import type { Rig } from "./schema/rig.ts";
import type { Anchor } from "./schema/yard.ts";
import { hang } from "./storm/hanging.ts";
import { lastStep, type Outcome, outcomeOf, runTo, startStorm } from "./storm/run.ts";
import { type Scenario, type Site, scenarioOf, siteOf } from "./storm/state.ts";
import { fixedDraws, fixedShare } from "./weather/draws.ts";

/** A doubtful anchor's true rating lies within this share of one end of its range. */
export const DOUBT_END_SHARE = 0.15;

/** What a rig can be expected to do on a forecast, if it is ridden out at the lull. */
export interface Expectation {
  /** Mean pay less the rig's cost, with the better standing answer to overtime. */
  pay: number;
  /** That answer. */
  overtime: boolean;
  winChance: number;
  health: number;
  cover: number;
  /** The chance that all four corners last the job. */
  holdChance: number;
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

/** How a rig that is ridden out ends each scenario: at knock-off, and with the overtime wherever it is offered. */
function endingsOf(
  site: Site,
  scenarios: readonly Scenario[],
  rig: Rig,
): { plain: Outcome; late: Outcome }[] {
  const hanging = hang(site.sheet.yard, rig.corners);
  return scenarios.map((scenario) => {
    const storm = startStorm(site, scenario, rig, hanging);
    const offered = runTo(storm, scenario.weather.lullStep ?? 0).held === rig.corners.length;
    const plain = outcomeOf(runTo(storm, lastStep(scenario, false)));
    return { plain, late: offered ? outcomeOf(runTo(storm, lastStep(scenario, true))) : plain };
  });
}

export function expectationOver(site: Site, scenarios: readonly Scenario[], rig: Rig): Expectation {
  const spent = rigCost(site.sheet.gear, rig);
  const nights = endingsOf(site, scenarios, rig);
  const plainPay = mean(nights.map(({ plain }) => takings(site, plain, spent)));
  const latePay = mean(nights.map(({ late }) => takings(site, late, spent)));
  const overtime = latePay > plainPay;
  return {
    pay: Math.max(plainPay, latePay),
    overtime,
    winChance: mean(nights.map(({ plain, late }) => Number((overtime ? late : plain).won))),
    health: mean(nights.map(({ plain }) => plain.health)),
    cover: mean(nights.map(({ plain }) => plain.cover)),
    holdChance: mean(nights.map(({ plain }) => Number(plain.held === rig.corners.length))),
  };
}

/** For a legal rig with its corners anticlockwise. It depends on the sheet alone, and so on no secret. */
export function expectedPay({ rigging }: HasRigging, sheet: JobSheet, rig: Rig): Expectation {
  const site = siteOf(rigging, sheet);
  return expectationOver(site, fixedScenarios(site), rig);
}

/** Where a rig's expected pay comes from. The five amounts add up to it. */
export interface Earnings {
  fee: number;
  garden: number;
  /** The clean site, less breakages. */
  site: number;
  overtime: number;
  /** What comes back, less what the rig cost. */
  hardware: number;
  winChance: number;
}

export function expectedEarnings(
  { rigging }: HasRigging,
  sheet: JobSheet,
  rig: Rig,
  overtime: boolean,
): Earnings {
  const site = siteOf(rigging, sheet);
  const endings = endingsOf(site, fixedScenarios(site), rig).map(({ plain, late }) =>
    overtime ? late : plain,
  );
  const invoices = endings.map((ending) => invoiceFor(site, ending, rigCost(sheet.gear, rig), 0));
  return {
    fee: mean(invoices.map(({ fee }) => fee)),
    garden: mean(invoices.map(({ garden }) => garden)),
    site: mean(invoices.map(({ clean, collateral }) => clean - collateral)),
    overtime: mean(invoices.map((invoice) => invoice.overtime)),
    hardware: mean(invoices.map(({ refund, spent }) => refund - spent)),
    winChance: mean(endings.map(({ won }) => Number(won))),
  };
}
