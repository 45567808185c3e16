import { dayOfDate } from "../../core/calendar.ts";
import { at } from "../../core/lists.ts";
import { childSeed, stream } from "../../core/random.ts";
import { planJobs } from "../../rigging/generator/plan.ts";
import { planDailyMarket } from "../../sale/plan.ts";
import type { WeekContent } from "../content.ts";
import { SAVE_FORMAT } from "../migrations.ts";
import { rulesIn } from "./rulesets.ts";

import type { CatchCard, WeekPlan } from "./schema.ts";

/** A week on the daily's rules. With no date, the seed picks the catch as well. */
export function planWeek(
  content: WeekContent,
  { seed, date }: { seed: string; date: string | null },
): WeekPlan {
  const dayNumber = date === null ? undefined : dayOfDate(date);
  const drawn =
    date === null ? cardOf(stream(seed, "catch").pick(content.rigging.catches)) : catchFor(content, date);
  return {
    format: SAVE_FORMAT,
    rules: rulesIn(content.week),
    date,
    catch: drawn,
    grade: 1,
    jobs: planJobs(content, childSeed(seed, "jobs"), { catchId: drawn.id, dayNumber }),
    market: planDailyMarket(content, childSeed(seed, "market")),
  };
}

/** The catches are dealt like a pack, reshuffled when it runs out, so none comes two days running. */
export function catchFor({ rigging: { catches } }: Pick<WeekContent, "rigging">, date: string): CatchCard {
  const dayNumber = dayOfDate(date);
  const round = Math.floor(dayNumber / catches.length);
  const shuffle = (index: number): CatchCard[] => stream("catches", index).shuffled(catches);
  const pack = shuffle(round);
  // Swapping the first two never moves the last, so the round before needs no such care.
  const clashes = at(pack, 0) === shuffle(round - 1).at(-1);
  const place = dayNumber - round * catches.length;
  return cardOf(at(pack, clashes && place < 2 ? 1 - place : place));
}

export function cardOf({ id, name, blurb }: CatchCard): CatchCard {
  return { id, name, blurb };
}
