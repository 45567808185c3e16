import { isDeepStrictEqual } from "node:util";
import { Command } from "commander";
import { content } from "../../content/index.ts";
import { playCareer, type Turn } from "../../shared/bots/play.ts";
import { at, median, range } from "../../shared/core/lists.ts";
import { roundTo } from "../../shared/core/maths.ts";
import { unwrap } from "../../shared/core/result.ts";
import { withNewShip } from "../../shared/fleet/ship.ts";
import { startCareer } from "../../shared/game/career/depot.ts";
import { ViewCache } from "../../shared/game/career/view.ts";
import { apply, moves, view } from "../../shared/game/play.ts";
import { wholeNumber } from "../options.ts";
import { makeTable, print } from "../output.ts";
import { timed } from "./timing.ts";

/** Does the same work with a new cache or with none, and gives a result for each piece of it. */
type Work = (isCached: boolean) => unknown[];

interface Saving {
  /** Processor time for each piece of the work. */
  withoutMs: number;
  withMs: number;
  ratio: number;
  identical: boolean;
}

/** Each action of a week with a full fleet, as the server answers it. Dealing the week is left out. */
function careerActions(): Work {
  const { models, ports, rules, start } = content.fleet;
  const novice = startCareer(content, "bench");
  const fleet = range(rules.maxShips - novice.fleet.ships.length).reduce(
    (owned, index) => withNewShip(content, owned, at(models, index % models.length), start.homeId),
    { ...novice.fleet, knownIds: ports.map(({ id }) => id) },
  );
  const turns: Turn[] = [];
  const onTurn = (turn: Turn): void => {
    if (turn.before.kind === "career" && turn.before.week) turns.push(turn);
  };
  playCareer(content, { ...novice, fleet, savings: 2000 }, "median", "bench", { weeks: 1, onTurn });
  const finds = turns.flatMap(({ outcome }) => outcome.finds);
  return (isCached) => {
    const cache = isCached ? new ViewCache() : undefined;
    let { before: state } = at(turns, 0);
    return turns.map(({ action }) => {
      state = unwrap(apply(content, state, action, finds, cache)).state;
      return [view(content, state, cache), moves(content, state, cache)];
    });
  };
}

/** The medians of alternating rounds, after one that warms up and compares the results. */
function savingOn(work: Work, rounds: number): Saving {
  const results = work(false);
  const identical = isDeepStrictEqual(results, work(true));
  const eachMs = (isCached: boolean): number => timed(() => work(isCached)).ms / results.length;
  const times = range(rounds).map(() => ({ plain: eachMs(false), cached: eachMs(true) }));
  return {
    withoutMs: roundTo(median(times.map(({ plain }) => plain)), 2),
    withMs: roundTo(median(times.map(({ cached }) => cached)), 2),
    ratio: roundTo(median(times.map(({ plain, cached }) => plain / cached)), 2),
    identical,
  };
}

function benchCaches({ rounds, json }: { rounds: number; json?: boolean }): void {
  const viewCache = savingOn(careerActions(), rounds);
  const { withoutMs, withMs, ratio, identical } = viewCache;
  if (!identical) process.exitCode = 1;
  print(
    json,
    { rounds, viewCache },
    makeTable(
      ["Processor time", "Without, ms", "With, ms", "Ratio"],
      [["ViewCache: an action in a career", withoutMs, withMs, ratio]],
    ),
    `The results are ${identical ? "identical" : "DIFFERENT"}.`,
  );
}

export const cachesBenchCommand: Command = new Command("caches")
  .description("time the simulation with and without its view cache")
  .option("--rounds <count>", "how many times to time it", wholeNumber(1), 5)
  .option("--json", "print the timings as JSON")
  .action(benchCaches);
