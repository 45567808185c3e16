import { makeBot } from "../../../shared/bots/play.ts";
import { type BotId, playWeekUnwatched } from "../../../shared/bots/week.ts";
import { dayOfDate, makeIsoDate, WEEKDAYS, weekdayOf } from "../../../shared/core/calendar.ts";
import { at, mean, range, sumBy } from "../../../shared/core/lists.ts";
import { childSeed } from "../../../shared/core/random.ts";
import { unwrap } from "../../../shared/core/result.ts";
import type { Content } from "../../../shared/game/content.ts";
import { sailKey } from "../../../shared/game/crowd.ts";
import { apply, view } from "../../../shared/game/play.ts";
import type { GameState } from "../../../shared/game/schema.ts";
import { startWeek } from "../../../shared/game/week/days.ts";
import { planWeek } from "../../../shared/game/week/plan.ts";
import type { NightResult } from "../../../shared/rigging/schema/night.ts";
import type { Rig } from "../../../shared/rigging/schema/rig.ts";
import { atLeast, atMost, percent, type Target, target } from "../goals.ts";

const FIRST_DATE = "2027-01-04";
const WEAK_BOTS = 5;

/** Everything that the targets need from one date's Callout. */
export interface CalloutDepth {
  weekday: number;
  pay: Record<"routine" | "strong", number>;
  /** For each weak bot. */
  weakWon: boolean[];
  /** The share of the median bots, from 0 to 1, that hung the commonest sail, and that used the commonest four anchors. */
  sameSail: number;
  sameAnchors: number;
}

function rigChosen(content: Content, arrival: GameState, seed: string): Rig {
  const bot = makeBot(content, "median", seed);
  for (let state = arrival; ; ) {
    const action = bot(view(content, state));
    if (action.type === "lock-in") return action.rig;
    ({ state } = unwrap(apply(content, state, action)));
  }
}

function commonestShare(keys: readonly string[]): number {
  return Math.max(...keys.map((key) => keys.filter((other) => other === key).length)) / keys.length;
}

interface CalloutJob {
  content: Content;
  /** Days after the first date, which is a Monday. */
  seedNumber: number;
  /** How many median bots, each with its own errors of judgement. */
  crowd: number;
}

export function calloutDepthOfSeed({ content, seedNumber, crowd }: CalloutJob): CalloutDepth {
  const day = dayOfDate(FIRST_DATE) + seedNumber;
  const seed = childSeed("callout-depth", seedNumber);
  const plan = planWeek(content, { seed, date: makeIsoDate(day), ruleset: "callout" });
  const arrival = startWeek(content, plan, { mode: "callout" });
  const nightOf = (botId: BotId, index = 0): NightResult =>
    at(playWeekUnwatched(content, arrival, botId, childSeed(seed, botId, index)).nights, 0);
  const rigs = range(crowd).map((index) => rigChosen(content, arrival, childSeed(seed, "median", index)));
  return {
    weekday: weekdayOf(day),
    pay: { routine: nightOf("routine").invoice.pay, strong: nightOf("strong").invoice.pay },
    weakWon: range(WEAK_BOTS).map((index) => nightOf("weak", index).won),
    sameSail: commonestShare(rigs.map(sailKey)),
    sameAnchors: commonestShare(
      rigs.map(({ corners }) =>
        corners
          .map(({ anchor }) => anchor)
          .sort()
          .join(),
      ),
    ),
  };
}

export function calloutTargets(dates: readonly CalloutDepth[]): Target[] {
  const payOf = (bot: "routine" | "strong"): number => sumBy(dates, ({ pay }) => pay[bot]);
  const weakWinsOn = (...weekdays: number[]): number =>
    percent(
      dates.flatMap(({ weekday, weakWon }) => (weekdays.includes(weekday) ? weakWon : [])),
      Boolean,
    );
  return [
    target(
      "Pay as a share of the strong bot's: routine",
      (100 * payOf("routine")) / payOf("strong"),
      atMost(60),
    ),
    target("Callouts won by the weak bot", weakWinsOn(...WEEKDAYS.keys()), atLeast(60)),
    target(
      "Median bots that share the commonest rig",
      100 * mean(dates.map(({ sameSail }) => sameSail)),
      atMost(40),
    ),
    target(
      "Median bots that share the commonest four anchors",
      100 * mean(dates.map(({ sameAnchors }) => sameAnchors)),
      atMost(40),
    ),
    target(
      "The weak bot's wins on Monday and Tuesday, less those at the weekend",
      weakWinsOn(0, 1) - weakWinsOn(5, 6),
      atLeast(10),
    ),
  ];
}
