import { ok, type Result } from "../../shared/core/result.ts";
import { RULES_VERSION } from "../../shared/game/week/rulesets.ts";
import type { HasDays } from "../day/day.ts";
import { askDay } from "../day/day.ts";
import { freezeWeek, liveContentHash, type ThawedWeek, thaw } from "../frozen-week.ts";
import { Recent } from "../recent.ts";

/** Everyone on one date or seed has the same week, so the Player objects in an isolate share one copy. */
const thawedWeeks = new Recent<ThawedWeek>(12);
const seededWeeks = new Recent<string>(4);

/** A frozen week as JSON text, under a key that no other week has. */
export interface KeyedWeek {
  key: string;
  json: string;
}

/** A career's week has no key, and is never shared. */
export function thawShared(key: string | null, readJson: () => string): ThawedWeek {
  if (key === null) return thaw(JSON.parse(readJson()));
  return thawedWeeks.get(key) ?? thawedWeeks.set(key, thaw(JSON.parse(readJson())));
}

export function seededWeek(seed: string): KeyedWeek {
  const key = JSON.stringify([RULES_VERSION, liveContentHash(), seed]);
  return { key, json: seededWeeks.get(key) ?? seededWeeks.set(key, JSON.stringify(freezeWeek(seed, null))) };
}

export function datedWeek(env: HasDays, date: string): Promise<Result<KeyedWeek>> {
  return askDay(env, date, (day) => day.week(date));
}

/** Asks the Day only if this isolate does not have the week already. */
export async function thawDated(env: HasDays, date: string, key: string): Promise<Result<ThawedWeek>> {
  const known = thawedWeeks.get(key);
  if (known) return ok(known);
  const week = await datedWeek(env, date);
  return week.ok ? ok(thawShared(key, () => week.value.json)) : week;
}
