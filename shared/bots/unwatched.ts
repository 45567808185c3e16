import { unwrap } from "../core/result.ts";
import { applyWeek } from "../game/week/apply.ts";
import { marketContext, nightContext } from "../game/week/contexts.ts";
import { viewNight } from "../rigging/index.ts";
import { viewMarket } from "../sale/index.ts";
import type { WeekContent } from "../schema/content.ts";
import type { WeekState } from "../schema/week.ts";
import { makeWeekBot, type ProfileId, type WeekSight } from "./week.ts";

/** Only the parts of the view that a bot reads: no paper, bag, invoice or docket. */
function sightOf(content: WeekContent, week: WeekState): WeekSight {
  const { phase, day, night, market } = week;
  const isDigging = phase === "market" && market.today?.phase !== "docket";
  return {
    phase,
    day,
    saleDay: week.plan.market.saleDay,
    night: night && !night.result ? viewNight(content, nightContext(week), night) : null,
    market: isDigging ? viewMarket(content, marketContext(content, week), market) : null,
  };
}

/** Ends as `playWeek` does, by the same actions, but sooner. */
export function playWeekUnwatched(
  content: WeekContent,
  monday: WeekState,
  profileId: ProfileId,
  seed: string,
): WeekState {
  const bot = makeWeekBot(content, profileId, seed);
  let week = monday;
  while (week.phase !== "done") week = unwrap(applyWeek(content, week, bot(sightOf(content, week)))).week;
  return week;
}
