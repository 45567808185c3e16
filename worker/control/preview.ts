import type { DayPreview, GamePreview } from "../../shared/api/control.ts";
import type { ContestMode } from "../../shared/api/days.ts";
import { ok, type Result } from "../../shared/core/result.ts";
import type { Benchmark } from "../../shared/game/review/schema.ts";
import type { WeekPlan } from "../../shared/game/week/schema.ts";
import { askDay, type HasDays } from "../day/day.ts";
import { thawWeek } from "../frozen-week.ts";

export const UNTITLED = "The Classic week";

function describeGame(mode: ContestMode, plan: WeekPlan, benchmark: Benchmark | null): GamePreview {
  const nights = plan.jobs.map(({ posting: { night, yard, title, forecast } }, index) => {
    const best = benchmark?.bestRigs[index];
    return {
      night,
      site: yard.name ?? yard.site,
      storm: title,
      gustMs: forecast.ratedGustMs,
      best: best ? { pay: best.pay, holdChance: best.holdChance } : null,
    };
  });
  return { mode, title: plan.title ?? UNTITLED, catch: plan.catch, par: benchmark?.par ?? null, nights };
}

/** Deals the date if nobody has, so that what is shown is what will be played. */
export async function previewDay(env: HasDays, date: string, withPar: boolean): Promise<Result<DayPreview>> {
  const preview: DayPreview = { date, commitment: "", games: [] };
  for (const [mode, ruleset] of [["callout", "callout"], ["daily"]] as const) {
    const sent = await askDay(env, date, (day) => day.week(date, ruleset));
    if (!sent.ok) return sent;
    const week = thawWeek(sent.value.json);
    if (!week.ok) return week;
    const benchmark = withPar ? await askDay(env, date, (day) => day.benchmark(date, ruleset)) : ok("null");
    if (!benchmark.ok) return benchmark;
    preview.commitment = sent.value.key;
    preview.games.push(describeGame(mode, week.value.plan, JSON.parse(benchmark.value)));
  }
  return ok(preview);
}
