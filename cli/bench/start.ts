import { Command } from "commander";
import { at, median, range } from "../../shared/core/lists.ts";
import { againstTarget, print } from "../output.ts";

const ROUNDS = 7;
const MOST_MS = 2000;

async function benchStart({ json }: { json?: boolean }): Promise<void> {
  const times: number[] = [];
  for (const _ of range(ROUNDS)) {
    const began = performance.now();
    // The first round pays for loading it, as a test file would.
    const { startGame } = await import("../testing.ts");
    const game = await startGame();
    await game.newPlayer();
    times.push(Math.round(performance.now() - began));
    await game.stop();
  }
  const [firstMs, medianMs] = [at(times, 0), median(times)];
  print(
    json,
    { firstMs, medianMs },
    `From startGame() to a first player: ${firstMs} ms the first time, and ${medianMs} ms at the median of ${ROUNDS}.`,
    `At the median, ${againstTarget(medianMs < MOST_MS, `under ${MOST_MS} ms`)}.`,
  );
}

export const startBenchCommand: Command = new Command("start")
  .description("time how long a test waits for a game from second-wind/testing")
  .option("--json", "print the timings as JSON")
  .action(benchStart);
