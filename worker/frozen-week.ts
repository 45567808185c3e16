import { content as liveContent } from "../content/index.ts";
import { hashContent, planWeek, weekContent } from "../shared/game/index.ts";
import type { Content, WeekContent } from "../shared/schema/content.ts";
import type { WeekPlan } from "../shared/schema/week.ts";

/** A week as it was dealt. Whatever is deployed later, it is played from this. */
export interface FrozenWeek {
  /** Null for a career between weeks. It carries its rules version. */
  plan: WeekPlan | null;
  /** Null to play with the deployed content, as a career does. */
  content: WeekContent | null;
  contentHash: string;
}

const LIVE_WEEK_CONTENT = weekContent(liveContent);

export function liveContentHash(): string {
  return hashContent(LIVE_WEEK_CONTENT);
}

/** Slow: it proves every night winnable. */
export function freezeWeek(seed: string, date: string | null): FrozenWeek {
  const plan = planWeek(liveContent, { seed, date });
  return { plan, content: LIVE_WEEK_CONTENT, contentHash: liveContentHash() };
}

export function careerWeek(plan: WeekPlan | null): FrozenWeek {
  return { plan, content: null, contentHash: hashContent(liveContent) };
}

/** A frozen week, parsed and ready to play. */
export interface ThawedWeek {
  plan: WeekPlan | null;
  content: Content;
  contentHash: string;
}

export function thaw({ plan, content, contentHash }: FrozenWeek): ThawedWeek {
  const isLive = content === null || contentHash === liveContentHash();
  return { plan, content: isLive ? liveContent : { ...liveContent, ...content }, contentHash };
}

/** For any week but a career's. */
export function planOf({ plan }: ThawedWeek): WeekPlan {
  if (!plan) throw new Error("This week has no plan");
  return plan;
}
