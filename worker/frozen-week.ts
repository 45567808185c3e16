import { content as liveContent } from "../content/index.ts";
import type { Result } from "../shared/core/result.ts";
import { ok } from "../shared/core/result.ts";
import {
  type Content,
  contentUnder,
  hashContent,
  hashPlay,
  type WeekContent,
  weekContent,
} from "../shared/game/content.ts";
import { releasedContent } from "../shared/game/editions.ts";
import { upgrade } from "../shared/game/migrations.ts";
import { formatRefusal, openPlan } from "../shared/game/save.ts";
import type { WeekOrder } from "../shared/game/week/plan.ts";
import type { RulesetId, WeekPlan } from "../shared/game/week/schema.ts";
import type { HasAnalysts } from "./analyst.ts";
import { askAnalyst } from "./analyst.ts";

/** One edition of content, ready to play. */
export interface Edition {
  content: Content;
  /** Of what was frozen: a week's part of the content or, in a career, all of it. */
  contentHash: string;
  /** Missing from what release 1.0.0 froze. */
  playHash?: string;
}

/** An edition as it is stored, in the format of its day. */
export interface FrozenContent {
  content: WeekContent;
  format: number;
  playHash?: string;
}

/** A week as it was dealt. Whatever is deployed later, it is played from this. */
export interface DealtWeek {
  edition: Edition;
  plan: WeekPlan;
}

function liveWeek(ruleset: RulesetId): Edition {
  const content = contentUnder(liveContent, ruleset);
  return { content, contentHash: hashContent(weekContent(content)), playHash: hashPlay(content) };
}

/** What is deployed, as a week of each ruleset freezes it, and as a career does, with its workshop and fleet. */
export const LIVE: Readonly<Record<RulesetId | "career", Edition>> = {
  classic: liveWeek("classic"),
  standard: liveWeek("standard"),
  callout: liveWeek("callout"),
  career: { content: liveContent, contentHash: hashContent(liveContent), playHash: hashPlay(liveContent) },
};

export const DEFAULT_RULESET: RulesetId = liveContent.week.ruleset ?? "classic";

/** Slow: it proves every night winnable. */
export async function dealWeek(
  env: HasAnalysts,
  { seed, date, ruleset = DEFAULT_RULESET }: WeekOrder,
): Promise<Result<DealtWeek>> {
  const edition = LIVE[ruleset];
  const plan = await askAnalyst(env, { kind: "deal", content: weekContent(edition.content), seed, date });
  return plan.ok ? ok({ edition, plan: JSON.parse(plan.value) }) : plan;
}

/** Slower still: the week's par and best rigs, as JSON text. */
export function benchmarkWeek(env: HasAnalysts, { edition, plan }: DealtWeek): Promise<Result<string>> {
  return askAnalyst(env, { kind: "benchmark", content: edition.content, plan });
}

/**
 * Release 1.0.0 froze only a week's part of a career's content, and none for its replays, so what is not stored
 * comes from the release that shipped it. A review judges play and is no part of it, so its content is today's.
 */
export function thawContent(contentHash: string, read: () => FrozenContent | undefined): Result<Edition> {
  const live = Object.values(LIVE).find((edition) => edition.contentHash === contentHash);
  if (live) return ok(live);
  const frozen = read();
  const newer = frozen && formatRefusal(frozen.format);
  if (newer) return newer;
  const stored = frozen && upgrade("content", frozen.content, frozen.format);
  const content = { ...(releasedContent(contentHash) ?? liveContent), ...stored, review: liveContent.review };
  return ok({ content, contentHash, playHash: frozen?.playHash });
}

/** A week as a Day keeps it and hands it out: JSON text, with its content in the format of its plan. */
export function freezeWeek({ edition, plan }: DealtWeek): string {
  return JSON.stringify({ ...edition, content: weekContent(edition.content), plan });
}

export function thawWeek(json: string): Result<DealtWeek> {
  const { plan: stored, contentHash, ...frozen }: Edition & { plan: WeekPlan } = JSON.parse(json);
  const plan = openPlan(stored);
  if (!plan.ok) return plan;
  const edition = thawContent(contentHash, () => ({ ...frozen, format: stored.format }));
  return edition.ok ? ok({ edition: edition.value, plan: plan.value }) : edition;
}
