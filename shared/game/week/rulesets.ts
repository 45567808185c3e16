import { type Refused, refuse } from "../../core/result.ts";
import { STORM_TRAITS } from "../../rigging/preview/traits.ts";
import type { RulesetCard, WeekPlan } from "./schema.ts";

/**
 * Every set of rules that this release can play, by the number that a plan carries. One is never removed, and the
 * golden corpus holds each to its outcomes. The number only says whether a week can be played: how it plays is
 * chosen by the traits that its plan froze.
 */
const RULESETS: Readonly<Record<number, RulesetCard>> = { 1: { id: "classic", name: "Classic" } };

/** The rules that new weeks are dealt under. */
export const RULES_VERSION = 1;

export function knowsRules(rules: number): boolean {
  return Object.hasOwn(RULESETS, rules);
}

export function rulesetOf({ rules }: WeekPlan): RulesetCard {
  const ruleset = RULESETS[rules];
  if (!ruleset) throw new Error(`There is no ruleset ${rules}`);
  return ruleset;
}

/** Why this release cannot play a plan, or null if it can. */
export function rulesRefusal({ rules, jobs }: WeekPlan): Refused | null {
  const unknown = (what: string): Refused =>
    refuse("unknown-rules", `This week needs ${what}, which this release lacks. It has been left as it is.`);
  if (!knowsRules(rules)) return unknown(`rules version ${rules}`);
  const traits = jobs.flatMap(({ posting }) => posting.forecast.traits);
  const stranger = traits.find((trait) => !STORM_TRAITS.includes(trait));
  return stranger ? unknown(`the trait "${stranger}"`) : null;
}
