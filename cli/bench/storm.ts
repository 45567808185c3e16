import { Command } from "commander";
import { content } from "../../content/index.ts";
import { median, range } from "../../shared/core/lists.ts";
import { roundTo } from "../../shared/core/maths.ts";
import { planWeek } from "../../shared/game/week/plan.ts";
import { ratingByLuck } from "../../shared/rigging/expectation.ts";
import { plainSheet } from "../../shared/rigging/sheet.ts";
import { bestRig } from "../../shared/rigging/solver/best-rig.ts";
import { outcomeOf } from "../../shared/rigging/storm/outcome.ts";
import { runTo, startStorm } from "../../shared/rigging/storm/run.ts";
import { type Scenario, scenarioOf, siteOf } from "../../shared/rigging/storm/state.ts";
import { wholeNumber } from "../options.ts";
import { makeTable } from "../output.ts";
import { timed } from "./timing.ts";

const BATCHES = 11;
const ROUNDS_A_BATCH = 400;

interface StormTimes {
  /** Hanging a sail, running it through a night's weather and reading the outcome. */
  stormUs: number;
  /** The same, with the weather built afresh from a draw as well. */
  stormAndWeatherUs: number;
  dailyMs: number;
  slowestDailyMs: number;
  bestRigMs: number;
}

/** The median batch, after as many again to warm up. */
function eachUs(storms: readonly (() => unknown)[]): number {
  const batch = (): void => {
    for (let round = 0; round < ROUNDS_A_BATCH; round++) for (const storm of storms) storm();
  };
  const batches = range(2 * BATCHES)
    .map(() => timed(batch).ms)
    .slice(BATCHES);
  return roundTo((1000 * median(batches)) / (ROUNDS_A_BATCH * storms.length), 1);
}

/** The storms are a daily's five, each under the solver's rig. */
function timeStorms(dailies: number): StormTimes {
  const plans = range(dailies).map(
    (index) => timed(() => planWeek(content, { seed: `bench-${index}`, date: null })).ms,
  );
  const nights = planWeek(content, { seed: "bench", date: null }).jobs.map((job) => {
    const site = siteOf(content.rigging, plainSheet(content, job));
    const { ms: solveMs, value: rig } = timed(() => bestRig(content, site.sheet).rig);
    const draw = (): Scenario => scenarioOf(site, job.secret.storm, (anchor) => ratingByLuck(anchor, 0));
    const run = (scenario: Scenario): unknown =>
      outcomeOf(runTo(startStorm(site, scenario, rig), scenario.weather.endStep));
    const drawn = draw();
    return { solveMs, storm: () => run(drawn), stormAndWeather: () => run(draw()) };
  });
  return {
    stormUs: eachUs(nights.map(({ storm }) => storm)),
    stormAndWeatherUs: eachUs(nights.map(({ stormAndWeather }) => stormAndWeather)),
    dailyMs: Math.round(median(plans)),
    slowestDailyMs: Math.round(Math.max(...plans)),
    bestRigMs: Math.round(median(nights.map(({ solveMs }) => solveMs))),
  };
}

export const stormBenchCommand: Command = new Command("storm")
  .description("time one storm, the solver, and generating and proving a daily")
  .option("--dailies <count>", "how many dailies to generate", wholeNumber(1), 30)
  .option("--json", "print the times as JSON")
  .action(({ dailies, json }: { dailies: number; json?: boolean }) => {
    const times = timeStorms(dailies);
    const rows = [
      ["One storm", `${times.stormUs} µs`, "50 µs"],
      ["One storm, with its weather built afresh", `${times.stormAndWeatherUs} µs`, ""],
      ["A daily generated and proved, median", `${times.dailyMs} ms`, "1000 ms"],
      ["The slowest daily, usually the first", `${times.slowestDailyMs} ms`, ""],
      ["The best rig for one night", `${times.bestRigMs} ms`, ""],
    ];
    console.log(json ? JSON.stringify(times, null, 2) : makeTable(["Work", "Time", "Goal"], rows));
  });
