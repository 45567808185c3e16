import { dayOfInstant, parseInstant } from "../core/instant.ts";
import type { RunLog } from "../schema/telemetry/index.ts";
import { addTally, type Tally } from "./tally.ts";

/** Which roll-up something counts in. */
export interface Cell {
  /** The UTC day on which a week started, in days since 1970. */
  day: number;
  /**
   * A mode and rules version, such as "daily:1". A player who played several that day is counted once, under
   * all of them together: "career:1 daily:1". So no filter can count anybody twice.
   */
  segments: string;
}

export interface RollUp extends Cell {
  tally: Tally;
}

export function startedAtMs(log: RunLog): number {
  const ms = parseInstant(log.started_at);
  if (ms === null) throw new Error(`A log cannot start at "${log.started_at}"`);
  return ms;
}

export function cellOf(log: RunLog): Cell {
  return { day: dayOfInstant(startedAtMs(log)), segments: `${log.mode}:${log.rules_version}` };
}

/** `added` less `removed`: one roll-up for each cell that comes out changed. */
export function netRollUps(added: readonly RollUp[], removed: readonly RollUp[] = []): RollUp[] {
  const byCell = new Map<string, RollUp>();
  const add = ({ day, segments, tally }: RollUp, times: number): void => {
    const net = byCell.get(`${day} ${segments}`) ?? { day, segments, tally: {} };
    addTally(net.tally, tally, times);
    byCell.set(`${day} ${segments}`, net);
  };
  for (const rollUp of added) add(rollUp, 1);
  for (const rollUp of removed) add(rollUp, -1);
  return [...byCell.values()].filter(({ tally }) =>
    Object.values(tally).some((counters) => Object.keys(counters).length > 0),
  );
}
