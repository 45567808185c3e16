import { byId, maxBy, mean, sumBy } from "../../core/lists.ts";
import { counted, dollars, listed } from "../../core/words.ts";
import { type Earnings, ratingByLuck } from "../../rigging/expectation.ts";
import { bonusOf } from "../../rigging/preview/bonuses.ts";
import { keepsClearOf } from "../../rigging/preview/extras.ts";
import { sailCorners } from "../../rigging/preview/sail.ts";
import type { RiggingContent } from "../../rigging/schema/content.ts";
import type { JobSheet } from "../../rigging/schema/job.ts";
import type { Rig } from "../../rigging/schema/rig.ts";
import { runTo, startStorm } from "../../rigging/storm/run.ts";
import { type Site, scenarioOf, siteOf } from "../../rigging/storm/state.ts";
import { drawOfStrength } from "../../rigging/weather/draws.ts";
import { line } from "../../rigging/words.ts";
import type { JudgedRig } from "./schema.ts";

// Why the best rig pays more on a night from the deck: what it does better in the storm, and what that buys.

export interface Comparison {
  sheet: JobSheet;
  yours: JudgedRig;
  best: JudgedRig;
  earnings: Record<"yours" | "best", Earnings>;
}

/** An easing is named only if it is worth this share of a corner's load. */
const TELLING_SHARE = 0.08;
const KN_PER_POND_KG = 0.0025;

const PARTS = ["fee", "garden", "site", "overtime", "hardware", "extras", "tracks"] as const;

/** The parts of the strain on a rig in the forecast's middling storm, in kN at a corner. Less is better for each. */
function strainsOn(site: Site, rig: Rig): Record<string, number> {
  const middling = scenarioOf(site, drawOfStrength(site.sheet.forecast, 0.5));
  let lane = 0;
  const { corners, deepestPondKg } = runTo(
    startStorm(site, middling, rig),
    middling.weather.endStep,
    (storm) => {
      lane = Math.max(
        lane,
        mean(storm.corners.map(({ funnelM2, hang }) => funnelM2 * storm.pressureKpa * hang.leverage)),
      );
    },
  );
  const load = mean(corners.map(({ peakKn }) => peakKn));
  const pond = mean(corners.map(({ hang }) => hang.leverage * KN_PER_POND_KG * deepestPondKg));
  const snatch = mean(corners.map(({ peakKn, snatchShare, wear }) => peakKn * (snatchShare + wear)));
  const weakestKn = Math.min(
    ...corners.map(({ anchor }) => mean([0, 1].map((luck) => ratingByLuck(anchor, luck)))),
  );
  const fittingsKn = rig.corners.map(({ fitting }) => byId(site.sheet.gear.fittings, fitting).holdsKn);
  // Strength counts for half, since only what a corner needs of it is any use.
  return {
    load,
    pond,
    snatch,
    lane,
    wind: load - pond - snatch - lane,
    anchors: -weakestKn / 2,
    steel: -mean(fittingsKn) / 4,
  };
}

/** The way in which the best rig is most at ease, where yours is not. */
function easingOf(site: Site, { yours, best }: Comparison): string | undefined {
  const { load = 0, ...mine } = strainsOn(site, yours.rig);
  const theirs = strainsOn(site, best.rig);
  const eased = (name: string): number => (mine[name] ?? 0) - (theirs[name] ?? 0);
  const name = maxBy(Object.keys(mine), eased);
  if (!name || eased(name) < TELLING_SHARE * load) return undefined;
  return line(site.rigging, `eases-${name === "lane" && site.sheet.yard.funnel?.whirl ? "whirl" : name}`);
}

export function becauseOf(rigging: RiggingContent, comparison: Comparison): string {
  const { sheet, yours, best, earnings } = comparison;
  const gainOn = (part: (typeof PARTS)[number]): number => earnings.best[part] - earnings.yours[part];
  const part = maxBy(PARTS, gainOn) ?? "fee";
  const { extras = [], clearway } = sheet.yard;
  const easing = easingOf(siteOf(rigging, sheet), comparison);
  const gaps = { amount: dollars(Math.round(gainOn(part))), threat: sheet.forecast.threat };
  const say = (gain: string, more: Record<string, string | number> = {}): string =>
    easing
      ? line(rigging, "because-eases", { easing, gain: line(rigging, gain, { ...gaps, ...more }) })
      : line(rigging, "because", { gain: line(rigging, gain, { ...gaps, ...more }) });
  const percent = (share: number): number => Math.round(100 * share);

  if (best.holdChance - yours.holdChance >= 0.25) {
    return say("gain-holds", { theirs: percent(best.holdChance), yours: percent(yours.holdChance) });
  }
  if (part === "garden" || (part === "fee" && best.health > yours.health)) {
    return line(rigging, "because-shelter", { ...gaps, theirs: best.health, yours: yours.health });
  }
  if (part === "overtime") return say("gain-squalls", { squalls: counted(best.squalls ?? 0, "squall") });
  if (part === "hardware" && best.cost < yours.cost) return say("gain-cheaper");
  if (part === "tracks") {
    const paying = (sheet.tracks ?? []).filter(bonusOf).map(({ name }) => name);
    return line(rigging, "because-tracks", { ...gaps, tracks: listed(paying) });
  }
  if (part !== "extras") return say("gain-safer");
  const reached = extras.filter(({ id }) => best.extras?.includes(id) && !yours.extras?.includes(id));
  const isClear = ({ rig }: JudgedRig): boolean =>
    clearway !== undefined && keepsClearOf(sailCorners(sheet.yard, rig.corners), clearway);
  if (clearway && isClear(best) && !isClear(yours) && clearway.pay >= sumBy(reached, ({ pay }) => pay)) {
    return line(rigging, "because-clearway", { name: clearway.name, amount: dollars(clearway.pay) });
  }
  if (reached.length === 0) return line(rigging, "because-surer", gaps);
  return say(easing ? "gain-room" : "gain-reaches", {
    extras: listed(reached.map(({ name }) => `the ${name}`)),
  });
}
