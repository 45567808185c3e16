import { expect, test } from "vitest";
import { content } from "../../content/index.ts";
import { wouldStrand } from "../../shared/fleet/no-strand.ts";
import { specOf } from "../../shared/fleet/ship.ts";
import { career } from "../support/games.ts";
import { playAtRandom } from "../support/random-player.ts";

// FUZZ_SCALE makes a longer career.
const WEEKS = 24 * Number(process.env.FUZZ_SCALE ?? 1);
/** So that there are ships to strand. */
const SAVINGS = 30_000;

test(`over ${WEEKS} weeks at random, every listed move is legal, every dollar is in the ledger and no ship is stranded`, () => {
  const types = new Set();
  let [booked, banked] = [SAVINGS, 0];
  const habits = {
    unlistedChance: 0.08,
    restartChance: 0.003,
    keenness: { "sell-ship": 0.05, "buy-level": 0.3 },
  };
  for (const { action, isListed, result, state } of playAtRandom(
    career({ savings: SAVINGS }),
    "seasons",
    habits,
  )) {
    if (isListed) expect(result.error).toBeUndefined();
    if (!result.ok) continue;
    const { ledger, events, endedWeek } = result.value;
    for (const { amount } of ledger) booked += amount;
    expect(state.savings).toBe(booked);
    expect(Math.min(state.savings, state.week?.wallet ?? 0)).toBeGreaterThanOrEqual(0);
    if (action.type === "start-again") expect(state.savings).toBe(0);
    for (const { shipId, to, arrivesAtHour } of events.filter(({ type }) => type === "ship-departed")) {
      const { rangeMkm } = specOf(
        content,
        state.fleet.ships.find(({ id }) => id === shipId),
      );
      expect(
        wouldStrand(content, { rangeMkm, portId: to, knownIds: state.fleet.knownIds }, arrivesAtHour),
      ).toBe(false);
    }
    types.add(action.type);
    if (endedWeek && ++banked === WEEKS) break;
  }
  expect([...types]).toEqual(
    expect.arrayContaining([
      ...["travel", "buy-level", "dispatch", "bag-record", "sell-record", "lull"],
      ...["set-orders", "load-record", "start-again"],
    ]),
  );
});
