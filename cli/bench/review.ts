import { Command } from "commander";
import { content } from "../../content/index.ts";
import { playWeek } from "../../shared/bots/play.ts";
import { PROFILE_IDS } from "../../shared/bots/week.ts";
import { median, range } from "../../shared/core/lists.ts";
import { bestRigsOf } from "../../shared/game/review/best.ts";
import { reviewWeek } from "../../shared/game/review/review.ts";
import { startWeek } from "../../shared/game/week/days.ts";
import { planWeek } from "../../shared/game/week/plan.ts";
import { wholeNumber } from "../options.ts";
import { againstTarget, makeTable, print } from "../output.ts";
import { timed } from "./timing.ts";

/** For the slowest review of a week, and for the median review of one night. */
const WEEK_TARGET_MS = 1000;
const NIGHT_TARGET_MS = 300;

interface Spread {
  medianMs: number;
  worstMs: number;
}

function spreadOf(timesMs: number[]): Spread {
  return {
    medianMs: Math.round(median(timesMs)),
    worstMs: Math.round(Math.max(...timesMs)),
  };
}

function benchReview({ seeds, json }: { seeds: number; json?: boolean }): void {
  const daysMs: number[] = [];
  const reviewsMs: number[] = [];
  const nightsMs: number[] = [];
  for (const seed of range(seeds).map((index) => `review-${index}`)) {
    const plan = planWeek(content, { seed, date: null });
    const { ms, value: bestRigs } = timed(() => bestRigsOf(content, plan));
    daysMs.push(ms);
    for (const profile of PROFILE_IDS) {
      const week = playWeek(content, startWeek(content, plan, { mode: "daily" }), profile, seed);
      const reviewMs = timed(() => reviewWeek(content, week, { par: null, bestRigs })).ms;
      reviewsMs.push(reviewMs);
      nightsMs.push(reviewMs / week.nights.length);
    }
  }
  const [bestRigs, review, night] = [spreadOf(daysMs), spreadOf(reviewsMs), spreadOf(nightsMs)];
  const met = review.worstMs < WEEK_TARGET_MS;
  const nightMet = night.medianMs <= NIGHT_TARGET_MS;
  const table = makeTable(
    ["CPU time", "Median ms", "Worst ms"],
    [
      ["The best rigs, once a day", bestRigs.medianMs, bestRigs.worstMs],
      ["One player's review", review.medianMs, review.worstMs],
      ["The same, for each night worked", night.medianMs, night.worstMs],
    ],
  );
  const verdict = [
    `For a review, ${againstTarget(met, `under ${WEEK_TARGET_MS} ms`)}.`,
    `For a night's, ${againstTarget(nightMet, `at most ${NIGHT_TARGET_MS} ms at the median`)}.`,
  ].join("\n");
  print(json, { seeds, bestRigs, review, night, met, nightMet }, table, verdict);
}

export const reviewBenchCommand: Command = new Command("review")
  .description("time the review of each bot's week, and the best rigs that a day works out once")
  .option("--seeds <count>", "weeks to plan", wholeNumber(1), 30)
  .option("--json", "print the figures as JSON")
  .action(benchReview);
