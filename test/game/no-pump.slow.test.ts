import fc from "fast-check";
import { expect, test } from "vitest";
import { career } from "../support/games.ts";
import { playAtRandom } from "../support/random-player.ts";

const KEEN_DIGGER = { "go-digging": 5, "start-digging": 9, "open-crate": 5, "bag-record": 9 };

test("no pump: however a career buys, sells, consigns and travels, only a gem gains at the counter", () => {
  let counterSales = 0;
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const sold = new Set();
      for (const { action, result, state } of playAtRandom(career({}, `pump ${seed}`), `${seed}`, {
        sellingChance: 0.2,
        keenness: KEEN_DIGGER,
      })) {
        for (const find of result.value?.finds.filter(({ status }) => status === "sold") ?? []) {
          expect(sold).not.toContain(find.id);
          sold.add(find.id);
          if (action.type !== "sell-record" || find.gem || find.origin === "sealed") continue;
          expect(find.soldFor).toBeLessThan(find.paid);
          counterSales++;
        }
        if (state.weekNumber > 2) break;
      }
    }),
    { numRuns: 8, seed: 2033 },
  );
  expect(counterSales).toBeGreaterThan(30);
});
