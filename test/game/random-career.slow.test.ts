import { expect, test } from "vitest";
import { career } from "../support/games.ts";
import { playAtRandom } from "../support/random-player.ts";

// FUZZ_SCALE makes a longer career.
const WEEKS = 20 * Number(process.env.FUZZ_SCALE ?? 1);

test(`a player who acts at random lasts ${WEEKS} weeks, with every listed move legal and every dollar in the ledger`, () => {
  const types = new Set();
  let booked = 0;
  for (const { action, isListed, result, state } of playAtRandom(career(), "200 weeks")) {
    if (isListed) expect(result.error).toBeUndefined();
    for (const { amount } of result.value?.ledger ?? []) booked += amount;
    expect(state.savings).toBe(booked);
    expect(Math.min(state.savings, state.week?.wallet ?? 0)).toBeGreaterThanOrEqual(0);
    types.add(action.type);
    if (state.weekNumber > WEEKS) break;
  }
  expect([...types]).toEqual(
    expect.arrayContaining(["travel", "buy-level", "dispatch", "bag-record", "sell-record", "lull"]),
  );
});
