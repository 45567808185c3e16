import { targets } from "../../../content/balance/index.ts";
import type { ValueTable } from "../../../shared/bots/policies.ts";
import type { ProfileId } from "../../../shared/bots/week.ts";
import { at, byId, mean } from "../../../shared/core/lists.ts";
import type { Item } from "../../../shared/workshop/schema.ts";
import { itemsNamed, type Lab, type Seeds } from "../lab.ts";
import type { Change } from "../statistics.ts";
import type { TrialWeek } from "../trials/jobs.ts";
import { playPaired, trialWeeks } from "../trials/paired.ts";
import { loadoutOf, saveAt } from "../trials/saves.ts";
import {
  armFor,
  byValue,
  type Checkpoint,
  changesOf,
  gainOf,
  type SweepRow,
  sweepCheckpoint,
} from "./checkpoint.ts";

export const SWEEP_SEEDS = 30;
/** How many from each end of the ranking the other two bots try. */
const RECHECKED = 10;

interface SweepOptions extends Seeds {
  /** The seed of the career whose saves are used. */
  career?: number;
  weeks?: readonly number[];
  items?: readonly string[];
  recheck?: boolean;
}

/** One row's change in takings for each bot. */
interface Recheck extends Record<ProfileId, Change> {
  end: "top" | "bottom";
  week: number;
  itemId: string;
  name: string;
}

export interface Sweep extends Seeds {
  career: number;
  /** Whether it tried every item at the usual checkpoints. */
  full: boolean;
  checkpoints: Checkpoint[];
  /** The Rigger, Kit and drone unlocks that were swept, by whether any checkpoint showed a gain. */
  unlocks: { positive: string[]; others: string[] };
  rechecks: Recheck[];
}

interface Played {
  checkpoint: Checkpoint;
  weeks: TrialWeek[];
}

function isUnlock({ tab, effect }: Item): boolean {
  return tab === "rigger" || tab === "kit" || effect.kind === "drone";
}

export function rowsOf({ checkpoints }: Pick<Sweep, "checkpoints">, itemId: string): SweepRow[] {
  return checkpoints.flatMap(({ rows }) => rows.filter((row) => row.itemId === itemId));
}

export function isPositive(row: SweepRow): boolean {
  return gainOf(row).verdict === "positive";
}

/** The two ends of one ranking over all checkpoints. */
function endsOf(checkpoints: readonly Checkpoint[]): Map<SweepRow, Recheck["end"]> {
  const ranked = checkpoints.flatMap(({ rows }) => rows.filter((row) => row.valuePerDollar !== null));
  ranked.sort(byValue);
  const bottom = ranked.slice(RECHECKED).slice(-RECHECKED);
  return new Map([
    ...ranked.slice(0, RECHECKED).map((row) => [row, "top"] as const),
    ...bottom.map((row) => [row, "bottom"] as const),
  ]);
}

async function recheck(lab: Lab, played: readonly Played[]): Promise<Recheck[]> {
  const { content } = lab;
  const ends = endsOf(played.map(({ checkpoint }) => checkpoint));
  const checked = new Map<SweepRow, Omit<Recheck, "end">>();
  const check = async ({ checkpoint: { save, rows: all }, weeks }: Played): Promise<void> => {
    const rows = all.filter((row) => ends.has(row));
    if (rows.length === 0) return;
    const items = rows.map(({ itemId }) => byId(content.workshop.items, itemId));
    const arms = [loadoutOf(content, save), ...items.map((item) => armFor(content, save, item))];
    const changesFor = async (profileId: ProfileId): Promise<Change[]> => {
      const outcomes = await playPaired(lab, weeks, profileId, arms);
      return items.map((item, index) => changesOf(item, at(outcomes, 0), at(outcomes, index + 1)).takings);
    };
    const [strong, weak] = await Promise.all([changesFor("strong"), changesFor("weak")]);
    for (const [index, row] of rows.entries()) {
      const bots = { weak: at(weak, index), median: row.takings, strong: at(strong, index) };
      checked.set(row, { week: save.week, itemId: row.itemId, name: row.name, ...bots });
    }
  };
  await Promise.all(played.map(check));
  return [...ends].flatMap(([row, end]) => {
    const figures = checked.get(row);
    return figures ? [{ end, ...figures }] : [];
  });
}

export async function measureSweep(lab: Lab, options: SweepOptions): Promise<Sweep> {
  const { seed0, seeds, career = 0, weeks: weekNumbers = targets.checkpointWeeks } = options;
  const items = itemsNamed(lab.content, options.items);
  // Each checkpoint plays its own copy of the career, so that the early ones need not wait for the late.
  const played = await Promise.all(
    weekNumbers.map(async (week): Promise<Played> => {
      const save = await saveAt(lab, career, week);
      const weeks = await trialWeeks(lab, save, options);
      return { checkpoint: await sweepCheckpoint(lab, save, weeks, items), weeks };
    }),
  );
  const checkpoints = played.map(({ checkpoint }) => checkpoint);
  const unlocks = items.filter(isUnlock).map(({ id }) => id);
  const gaining = checkpoints.flatMap(({ rows, owned }) => [...rows, ...owned].filter(isPositive));
  const positive = unlocks.filter((id) => gaining.some(({ itemId }) => itemId === id));
  return {
    seed0,
    seeds,
    career,
    full: !options.items?.length && targets.checkpointWeeks.every((week) => weekNumbers.includes(week)),
    checkpoints,
    unlocks: { positive, others: unlocks.filter((id) => !positive.includes(id)) },
    rechecks: options.recheck ? await recheck(lab, played) : [],
  };
}

/**
 * What policy B reads. A purchase is kept for the rest of the career, so its value is its mean gain over this checkpoint
 * and the later ones that tried it. It is listed if any of those found a measurable gain.
 */
export function valueTables({ checkpoints }: Pick<Sweep, "checkpoints">): ValueTable[] {
  return checkpoints.map(({ spent }) => {
    const ahead = checkpoints.flatMap((other) =>
      other.spent >= spent ? [...other.rows, ...other.owned] : [],
    );
    const gaining = new Set(
      ahead.flatMap(({ itemId, takings }) => (takings.verdict === "positive" ? itemId : [])),
    );
    const values = [...gaining].map((itemId) => ({
      itemId,
      value: mean(ahead.flatMap((row) => (row.itemId === itemId ? row.takings.mean : []))),
    }));
    return { spent, values: values.filter(({ value }) => value > 0) };
  });
}
