import { makeBot, playUntil, type Turn } from "../../../shared/bots/play.ts";
import {
  type BuyingPolicy,
  buyByValue,
  followTheTip,
  type ValueTable,
} from "../../../shared/bots/policies.ts";
import type { ProfileId } from "../../../shared/bots/week.ts";
import { startCareer } from "../../../shared/game/career/depot.ts";
import type { CareerState, Totals } from "../../../shared/game/career/schema.ts";
import type { Content } from "../../../shared/game/content.ts";
import { milestonesReached } from "../../../shared/workshop/milestones.ts";
import { outcomeOf, type WeekOutcome } from "../trials/jobs.ts";

interface CareerJob {
  content: Content;
  profileId: ProfileId;
  seedNumber: number;
  /** Policy B's tables. With none, the bot follows the tip. */
  tables: ValueTable[] | null;
  firstPurchase: string;
  /** It plays `least` weeks, and on to `most` while a milestone is still ahead. */
  weeks: { least: number; most: number };
}

export interface WeekRecord {
  /** The levels bought at the depot, in order. */
  purchases: string[];
  /** All that it could have spent in the workshop by this depot, counting what it had. */
  funds: number;
  retainerId: string;
  grade: number;
  van: string[];
  voucher: number;
  outcome: WeekOutcome;
  /** These three are as the week left them. */
  ships: number;
  savings: number;
  money: Totals["money"];
}

export interface CareerRecord {
  seed: string;
  profileId: ProfileId;
  weeks: WeekRecord[];
  /** The week at whose depot each milestone was reached. One that never was is absent. */
  milestones: Record<string, number>;
}

type Opening = Omit<WeekRecord, "outcome" | "ships" | "savings" | "money">;

function freshOpening(): Opening {
  return { purchases: [], funds: 0, retainerId: "", grade: 1, van: [], voucher: 0 };
}

/** Plays one career through the game's own actions, and notes what each week would need to be played again. */
export function recordCareer(job: CareerJob): CareerRecord {
  const { content, profileId, tables, firstPurchase, weeks } = job;
  const seed = `lab career ${job.seedNumber}`;
  const record: CareerRecord = { seed, profileId, weeks: [], milestones: {} };
  let opening = freshOpening();

  const choose = tables ? buyByValue(tables) : followTheTip;
  const policy: BuyingPolicy = (view, budget) => {
    opening.funds = budget - (view.totals.money.workshop ?? 0);
    return choose(view, budget);
  };
  const note = ({ before, action, outcome: { state, endedWeek } }: Turn): void => {
    if (before.kind !== "career" || state.kind !== "career") return;
    if (action.type === "buy-level") {
      opening.purchases.push(action.itemId);
      for (const id of milestonesReached(content, state.levels)) record.milestones[id] ??= state.weekNumber;
    } else if (action.type === "start-week") {
      const { retainerId, grade, van } = action;
      opening = { ...opening, retainerId, grade, van, voucher: before.voucher };
    } else if (endedWeek) {
      const closing = { ships: state.fleet.ships.length, savings: state.savings, money: state.totals.money };
      record.weeks.push({ ...opening, outcome: outcomeOf(content, endedWeek), ...closing });
      opening = freshOpening();
    }
  };
  const isOver = ({ weekNumber, week }: CareerState): boolean => {
    const hasAll = content.milestones.every(({ id }) => id in record.milestones);
    const isBetweenWeeks = !week && opening.purchases.length === 0;
    return weekNumber > weeks.most || (weekNumber > weeks.least && hasAll && isBetweenWeeks);
  };
  const bot = makeBot(content, profileId, seed, { policy, firstPurchase });
  playUntil(content, startCareer(content, seed), bot, isOver, note);
  return record;
}
