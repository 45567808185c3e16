import { content } from "../../content/index.ts";
import { BASE_LOADOUT } from "../../shared/core/loadout.ts";
import { unwrap } from "../../shared/core/result.ts";
import { applyNight, startNight } from "../../shared/rigging/night/apply.ts";
import { viewNight } from "../../shared/rigging/night/view.ts";

/** Plays the jobs with no sale between them, until they end or the rigger is broke. Gives each invoice's view. */
export function playNights(jobs, rigger, loadout = BASE_LOADOUT) {
  const views = [];
  let wallet = content.week.float;
  for (const job of jobs) {
    if (wallet < content.week.brokeBelow) break;
    const context = { job, loadout, wallet, past: views.map(({ result }) => result), freePulls: false };
    let night = startNight();
    while (!night.result)
      night = unwrap(applyNight(content, context, night, rigger(viewNight(content, context, night)))).night;
    views.push(viewNight(content, context, night));
    wallet = night.result.invoice.wallet;
  }
  return views;
}

export const nightsWon = (views) => views.filter(({ result }) => result.won).length;
