import type { Command } from "commander";
import { targets } from "../../../content/balance/index.ts";
import { counted } from "../../../shared/core/words.ts";
import type { Content } from "../../../shared/game/content.ts";
import type { Lab, Seeds } from "../lab.ts";
import { measuringCommand, seedOptions } from "../measuring-command.ts";
import { type Check, checksTable, percent, weekOrNever } from "../words.ts";
import { type CareerGroup, measureCareers } from "./measure.ts";
import { targetBand } from "./targets.ts";

/** Each milestone that has a target week, and freight's share of income. */
export function paceChecks(content: Content, paced: CareerGroup): Check[] {
  const sample = counted(paced.careers, "career");
  const milestones = content.milestones.flatMap(({ id, name, targetWeek }): Check[] => {
    if (targetWeek === null) return [];
    const week = paced.milestones[id] ?? null;
    const { low, high } = targetBand(targetWeek);
    const met = week !== null && week >= low && week <= high;
    return [{ name: `${name}, week`, figure: weekOrNever(week), target: `${low}–${high}`, sample, met }];
  });
  const { freightShare, week } = paced.byWeek;
  const { low, high } = targets.fleet.freightShare;
  const freight = {
    name: `Freight's share, week ${week}`,
    figure: percent(freightShare),
    target: `${percent(low)}–${percent(high)}`,
    sample,
    met: freightShare >= low && freightShare <= high,
  };
  return [...milestones, freight];
}

/** A median career earns neither the first title on the card nor the last. */
export function titleCheck({ career: { ranks } }: Content, { byWeek, careers }: CareerGroup): Check {
  const place = 1 + ranks.findLastIndex(({ nightsWon }) => byWeek.nightsWon.median >= nightsWon);
  return {
    name: `Title of ${ranks.length}, week ${byWeek.week}`,
    figure: String(place),
    target: `2–${ranks.length - 1}`,
    sample: counted(careers, "career"),
    met: place > 1 && place < ranks.length,
  };
}

async function measurePace(lab: Lab, { seed0, seeds }: Seeds): Promise<Seeds & { checks: Check[] }> {
  const paced = await measureCareers(lab, { seed0, seeds, profileId: "median" });
  return { seed0, seeds, checks: [...paceChecks(lab.content, paced), titleCheck(lab.content, paced)] };
}

export const paceCommand: Command = measuringCommand({
  name: "pace",
  description: "check that the median bot's career, following the tip, keeps to its targets",
  options: seedOptions(20, "careers to play"),
  measure: measurePace,
  describe: ({ checks }) => checksTable(checks),
});
