import { Command } from "commander";
import { content } from "../../content/index.ts";
import { PROFILE_IDS, playWeek } from "../../shared/bots/index.ts";
import { at, range, sortBy } from "../../shared/core/lists.ts";
import { planWeek, startWeek } from "../../shared/game/index.ts";
import { bestRigsOf, reviewWeek } from "../../shared/game/review/index.ts";
import { wholeNumber } from "../options.ts";
import { makeTable } from "../table.ts";

const TARGET_MS = 1000;

interface Spread {
  medianMs: number;
  worstMs: number;
}

/** Adds the CPU time of some work to a list, so that a busy machine does not count against it. */
function timed<Value>(timesMs: number[], work: () => Value): Value {
  const before = process.cpuUsage();
  const value = work();
  const { user, system } = process.cpuUsage(before);
  timesMs.push(Math.round((user + system) / 1000));
  return value;
}

function spreadOf(timesMs: number[]): Spread {
  return {
    medianMs: at(sortBy(timesMs, Number), Math.floor(timesMs.length / 2)),
    worstMs: Math.max(...timesMs),
  };
}

function benchReview({ seeds, json }: { seeds: number; json?: boolean }): void {
  const daysMs: number[] = [];
  const reviewsMs: number[] = [];
  for (const seed of range(seeds).map((index) => `review-${index}`)) {
    const plan = planWeek(content, { seed, date: null });
    const bestRigs = timed(daysMs, () => bestRigsOf(content, plan));
    for (const profile of PROFILE_IDS) {
      const week = playWeek(content, startWeek(content, plan, { mode: "daily" }), profile, seed);
      timed(reviewsMs, () => reviewWeek(content, week, { par: null, bestRigs }));
    }
  }
  const [bestRigs, review] = [spreadOf(daysMs), spreadOf(reviewsMs)];
  const met = review.worstMs < TARGET_MS;
  const table = makeTable(
    ["CPU time", "Median ms", "Worst ms"],
    [
      ["The best rigs, once a day", bestRigs.medianMs, bestRigs.worstMs],
      ["One player's review", review.medianMs, review.worstMs],
    ],
  );
  const verdict = `A review should take under ${TARGET_MS} ms: ${met ? "met" : "missed"}.`;
  console.log(json ? JSON.stringify({ seeds, bestRigs, review, met }) : `${table}\n\n${verdict}`);
}

export const reviewBenchCommand: Command = new Command("review")
  .description("time the review of each bot's week, and the best rigs that a day works out once")
  .option("--seeds <count>", "weeks to plan", wholeNumber(1), 30)
  .option("--json", "print the figures as JSON")
  .action(benchReview);
