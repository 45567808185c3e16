import { type Refused, refuse } from "../../core/result.ts";
import { STORM_TRAITS } from "../../rigging/preview/traits.ts";
import { type RulesetCard, RulesetId, type WeekPlan, type WeekRules } from "./schema.ts";

/**
 * Every set of rules that this release can play, with the number that its plans, logs and replay files carry. One
 * is never removed, and the golden corpus holds each to its outcomes. The number only says whether a week can be
 * played: how it plays is chosen by the traits that its plan froze.
 */
const RULESETS: Readonly<Record<RulesetId, { name: string; rules: number }>> = {
  classic: { name: "Classic", rules: 1 },
  standard: { name: "Standard", rules: 2 },
  callout: { name: "Callout", rules: 3 },
};

/** The number of the newest rules for a whole week. */
export const RULES_VERSION: number = RULESETS.standard.rules;

/** The number of the ruleset that this content deals. */
export function rulesIn({ ruleset = "classic" }: WeekRules): number {
  return RULESETS[ruleset].rules;
}

/** The ruleset that plans and replay files with this number are played by, if this release has it. */
export function rulesetNumbered(number: number): RulesetId | undefined {
  return RulesetId.options.find((id) => RULESETS[id].rules === number);
}

export function knowsRules(number: number): boolean {
  return rulesetNumbered(number) !== undefined;
}

export function rulesetOf({ rules }: Pick<WeekPlan, "rules">): RulesetCard & { id: RulesetId } {
  const id = rulesetNumbered(rules);
  if (!id) throw new Error(`There is no ruleset ${rules}`);
  return { id, name: RULESETS[id].name };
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
