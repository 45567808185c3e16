import type { makeRigger } from "../../shared/bots/rigging/rigger.ts";
import { BASE_LOADOUT, type Loadout } from "../../shared/core/loadout.ts";
import { unwrap } from "../../shared/core/result.ts";
import type { Content } from "../../shared/game/content.ts";
import { applyNight, startNight } from "../../shared/rigging/night/apply.ts";
import { viewNight } from "../../shared/rigging/night/view.ts";
import type { Job } from "../../shared/rigging/schema/job.ts";
import type { NightView } from "../../shared/rigging/schema/night.ts";

/** Plays the jobs with no sale between them, until they end or the rigger is broke. Gives each invoice's view. */
export function playJobs(
  content: Content,
  jobs: readonly Job[],
  rigger: ReturnType<typeof makeRigger>,
  loadout: Loadout = BASE_LOADOUT,
): NightView[] {
  const views: NightView[] = [];
  let wallet = content.week.float;
  for (const job of jobs) {
    if (wallet < content.week.brokeBelow) break;
    const past = views.flatMap(({ result }) => result ?? []);
    const context = { job, loadout, wallet, past, freePulls: false };
    let night = startNight();
    while (!night.result) {
      night = unwrap(applyNight(content, context, night, rigger(viewNight(content, context, night)))).night;
    }
    views.push(viewNight(content, context, night));
    wallet = night.result.invoice.wallet;
  }
  return views;
}

export function nightsWon(views: readonly NightView[]): number {
  return views.filter(({ result }) => result?.won).length;
}
