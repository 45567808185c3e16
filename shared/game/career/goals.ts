import { byId, sumBy } from "../../core/lists.ts";
import { stream } from "../../core/random.ts";
import { dollars, fill, thousands } from "../../core/words.ts";
import { viewBag } from "../../sale/bag.ts";
import type { WeekState } from "../week/schema.ts";
import { advance, forSeason, progressOf, report, type Seasonal, say, seasonOf } from "./progress.ts";
import type { CareerState } from "./schema.ts";
import { GoalKind, type Progress, type SeasonView, type Tally } from "./seasons-schema.ts";
import { book, type CareerStep, today } from "./step.ts";

// Each season deals one goal each in rigging, records and freight. They are counted as a week is banked.

function tallyOf({ totals, fleet, progress }: CareerState, tally: Tally): number {
  const { nightsWon, cleanWeeks, gems, worth } = totals;
  const { legs, freight } = fleet.totals;
  const kept: Progress["tallies"] = {
    nights: nightsWon,
    "clean-weeks": cleanWeeks,
    gems,
    worth,
    legs,
    freight,
  };
  return kept[tally] ?? progress?.tallies[tally] ?? 0;
}

/** Each kind's goals come round in turn, so that no two seasons running have the same. */
export function dealGoals(content: Seasonal, career: CareerState): Progress["goals"] {
  const season = seasonOf(content, career.weekNumber);
  return GoalKind.options.flatMap((kind) => {
    const ofKind = content.career.seasons.goals.filter((goal) => goal.kind === kind);
    const goal = stream(career.seed, "goals", kind).shuffled(ofKind)[(season - 1) % ofKind.length];
    return goal ? { id: goal.id, from: tallyOf(career, goal.tally), metInWeek: null } : [];
  });
}

export function viewGoals(content: Seasonal, career: CareerState, season: number): SeasonView["goals"] {
  const { goals, seasons } = content.career.seasons;
  return progressOf(career).goals.map(({ id, from, metInWeek }) => {
    const { kind, tally, needs, text } = byId(goals, id);
    const need = forSeason(needs, season);
    const have = Math.min(need, tallyOf(career, tally) - from);
    const { goalPay: pay } = forSeason(seasons, season);
    return { id, kind, text: fill(text, { need: thousands(need) }), have, need, pay, metInWeek };
  });
}

function withTallies(content: Seasonal, step: CareerStep, { nights, plan, market }: WeekState): CareerStep {
  const stories = nights.flatMap(({ story }) => story ?? []);
  const { tallies } = progressOf(step.state);
  const plus = (tally: Tally, more: number): Progress["tallies"] => ({
    [tally]: (tallies[tally] ?? 0) + more,
  });
  const fullHouses = stories.filter(
    ({ extras, extrasOffered }) => extrasOffered > 1 && extras.length === extrasOffered,
  );
  return advance(step, {
    tallies: {
      ...plus(
        "squalls",
        sumBy(stories, ({ squalls }) => squalls),
      ),
      ...plus(
        "extras",
        sumBy(stories, ({ extras }) => extras.length),
      ),
      ...plus("full-houses", fullHouses.length),
      ...plus("tickets", viewBag(content, plan.market, market, 0).tickets),
    },
  });
}

/** Pays each goal that the week numbered `banked`, or the days off after it, brought home. It is paid on the last of those days. */
export function meetGoals(content: Seasonal, step: CareerStep, week: WeekState, banked: number): CareerStep {
  const counted = withTallies(content, step, week);
  const met = viewGoals(content, counted.state, seasonOf(content, banked)).filter(
    ({ have, need, metInWeek }) => have >= need && metInWeek === null,
  );
  return met.reduce((next, { id, text, pay }) => {
    const { goals, goalsMet } = progressOf(next.state);
    const ticked = goals.map((goal) => (goal.id === id ? { ...goal, metInWeek: banked } : goal));
    const paid = book(
      advance(next, { goals: ticked, goalsMet: goalsMet + 1 }),
      { kind: "goal", amount: pay, note: text },
      today(next.state) - 1,
    );
    const news = {
      kind: "goal" as const,
      of: id,
      title: text,
      text: say(content, "goal-met", { pay: dollars(pay) }),
    };
    return report(paid, news, { type: "goal-met", goalId: id });
  }, counted);
}
