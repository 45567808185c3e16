import { content as liveContent } from "../content/index.ts";
import { unwrap } from "../shared/core/result.ts";
import { type Content, hashContent, type WeekContent, weekContent } from "../shared/game/content.ts";
import { upgrade } from "../shared/game/migrations.ts";
import { openPlan } from "../shared/game/save.ts";
import { planWeek } from "../shared/game/week/plan.ts";
import type { WeekPlan } from "../shared/game/week/schema.ts";

/** A week as it was dealt. Whatever is deployed later, it is played from this. */
export interface FrozenWeek {
  /** Null for a career between weeks. It carries its rules version. */
  plan: WeekPlan | null;
  /** Null for a career between weeks, which plays with the deployed content. */
  content: WeekContent | null;
  contentHash: string;
}

const LIVE_WEEK_CONTENT = weekContent(liveContent);

const LIVE_WEEK_HASH = hashContent(LIVE_WEEK_CONTENT);
const LIVE_HASH = hashContent(liveContent);

export function liveContentHash(): string {
  return LIVE_WEEK_HASH;
}

/** Slow: it proves every night winnable. */
export function freezeWeek(seed: string, date: string | null): FrozenWeek {
  const plan = planWeek(liveContent, { seed, date });
  return { plan, content: LIVE_WEEK_CONTENT, contentHash: liveContentHash() };
}

/** A career's hash is of all the content, since it uses the workshop and the fleet too. */
export function careerWeek(plan: WeekPlan | null): FrozenWeek {
  return { plan, content: plan && LIVE_WEEK_CONTENT, contentHash: LIVE_HASH };
}

/** A frozen week, parsed and ready to play. */
export interface ThawedWeek {
  plan: WeekPlan | null;
  content: Content;
  contentHash: string;
}

export function isLiveContent(contentHash: string): boolean {
  return contentHash === liveContentHash() || contentHash === LIVE_HASH;
}

export function thaw({ plan, content, contentHash }: FrozenWeek): ThawedWeek {
  const older =
    plan && content && !isLiveContent(contentHash) ? upgrade("content", content, plan.format) : null;
  return {
    plan: plan && unwrap(openPlan(plan)),
    content: older ? { ...liveContent, ...older } : liveContent,
    contentHash,
  };
}

/** A career's plan changes as a week starts, as it ends, and on a drive to another town, which keeps its content. */
export function withCareerPlan(week: ThawedWeek, plan: WeekPlan | null): FrozenWeek {
  if (!week.plan || !plan) return careerWeek(plan);
  return { plan, content: weekContent(week.content), contentHash: week.contentHash };
}

/** For any week but a career's. */
export function planOf({ plan }: ThawedWeek): WeekPlan {
  if (!plan) throw new Error("This week has no plan");
  return plan;
}
