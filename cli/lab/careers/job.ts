import { makeBot, playUntil, type Turn } from "../../../shared/bots/play.ts";
import {
  type BuyingPolicy,
  buyByValue,
  followTheTip,
  type ValueTable,
} from "../../../shared/bots/policies.ts";
import type { ProfileId } from "../../../shared/bots/week.ts";
import type { Diary } from "../../../shared/game/career/bookings.ts";
import { startCareer } from "../../../shared/game/career/depot.ts";
import type { CareerState, Totals } from "../../../shared/game/career/schema.ts";
import type { Content } from "../../../shared/game/content.ts";
import type { WeekState } from "../../../shared/game/week/schema.ts";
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
  perkIds: string[];
  loaded: WeekState["loaded"];
  /** Where it was worked, and what was due. */
  diary: Diary | null;
  outcome: WeekOutcome;
  /** Whether it brought a goal, a licence, a regular's chapter, a prize or a new port. */
  hadNews: boolean;
  /** Whether its named storm was beaten, if it was that storm's first coming. */
  firstTry: boolean | null;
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

const NEWS: readonly string[] = ["goal-met", "grade-opened", "story-told", "port-discovered"];

function freshOpening(): Opening {
  return {
    purchases: [],
    funds: 0,
    retainerId: "",
    grade: 1,
    van: [],
    voucher: 0,
    perkIds: [],
    loaded: undefined,
    diary: null,
    hadNews: false,
    firstTry: null,
  };
}

/** Plays one career through the game's own actions, and notes what each week would need to be played again. */
export function recordCareer(job: CareerJob): CareerRecord {
  const { content, profileId, tables, firstPurchase, weeks } = job;
  const seed = `lab career ${job.seedNumber}`;
  const record: CareerRecord = { seed, profileId, weeks: [], milestones: {} };
  let opening = freshOpening();

  const choose = tables ? buyByValue(tables, content.career.bot.vanOrder) : followTheTip;
  const policy: BuyingPolicy = (view, budget) => {
    opening.funds = budget - (view.totals.money.workshop ?? 0);
    return choose(view, budget);
  };
  const note = ({ before, action, outcome: { state, endedWeek, events } }: Turn): void => {
    if (before.kind !== "career" || state.kind !== "career") return;
    for (const event of events) {
      opening.hadNews ||= NEWS.includes(event.type) || (event.type === "named-storm" && event.beaten);
      if (event.type === "named-storm" && event.tries === 1) opening.firstTry = event.beaten;
    }
    if (action.type === "buy-level") {
      opening.purchases.push(action.itemId);
      for (const id of milestonesReached(content, state.levels)) record.milestones[id] ??= state.weekNumber;
    } else if (action.type === "start-week") {
      const { retainerId, grade, van } = action;
      const { weekNumber, townId, voucher, progress } = before;
      const { storms = [], regulars = {}, perkIds = [] } = progress ?? {};
      const diary = { weekNumber, townId, progress: { storms, regulars } };
      opening = { ...opening, retainerId, grade, van, voucher, perkIds, diary, loaded: state.week?.loaded };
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
