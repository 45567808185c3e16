import { z } from "zod";
import { CatchCard, PuzzleDate, RulesetCard, WeekRulesetId } from "../game/week/schema.ts";
import { EpochMs } from "./common.ts";

export const Health = z.object({ ok: z.literal(true), now: EpochMs });
export type Health = z.infer<typeof Health>;

/** A date has two ranked games, each with its own board: the week, and the Callout. */
export const ContestMode = z.enum(["daily", "callout"]);
export type ContestMode = z.infer<typeof ContestMode>;

/** For a query. Left out, it is the week. */
export const whichContest = { mode: ContestMode.default("daily") };

export const DayInfo = z.object({
  date: PuzzleDate,
  /** True until the close. */
  open: z.boolean(),
  /** False for the last two hours before the close, and after it. */
  takesNewRuns: z.boolean(),
  closesAt: EpochMs,
  /** Of the date's own week, which is the one that is ranked. So are the title and the catch. */
  ruleset: RulesetCard,
  /** A Classic week has none. */
  title: z.string().optional(),
  catch: CatchCard,
  /** It is dealt from the same seed as the week, and so has the same commitment. */
  callout: z.object({ title: z.string() }),
  /** The SHA-256 of the seed's text, in hex. */
  commitment: z.string(),
  /** 32 hex digits, once the day has closed. */
  seed: z.string().optional(),
  /** The operator's reason, if they have voided the date. It can still be played, but has no boards and breaks no streak. */
  voided: z.string().optional(),
});
export type DayInfo = z.infer<typeof DayInfo>;

/** Bins of equal width with no gaps, lowest first. A bin holds the scores `from` to `to`, both included. */
export const Histogram = z.array(z.object({ from: z.int(), to: z.int(), count: z.int() }));
export type Histogram = z.infer<typeof Histogram>;

export const BoardQuery = z.object({
  ...whichContest,
  /** "true" gives the bots' board. */
  bots: z.enum(["true", "false"]).optional(),
});

export const Board = z.object({
  players: z.int(),
  /** Equal scores share a rank, and the earlier finish is listed first. */
  top: z.array(z.object({ rank: z.int(), name: z.string(), score: z.int(), replayId: z.string() })),
  histogram: Histogram,
  /** The operator's reason, if they have voided the date. The board is then empty. */
  voided: z.string().optional(),
});
export type Board = z.infer<typeof Board>;

export const Standing = Board.omit({ voided: true }).extend({
  rank: z.int(),
  /** The share of the other players who scored less, from 0 to 100. Null when there are no others. */
  percentile: z.int().nullable(),
});
export type Standing = z.infer<typeof Standing>;

export const ParQuery = z.object({
  ...whichContest,
  /** Of the week. Left out, it is the date's own. */
  ruleset: WeekRulesetId.optional(),
});

export const Par = z.object({ date: PuzzleDate, par: z.int() });
export type Par = z.infer<typeof Par>;
