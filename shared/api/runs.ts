import { z } from "zod";
import { Action, GameEvent, View } from "../game/schema.ts";
import {
  NightNumber,
  PuzzleDate,
  RulesetId,
  WeekMode,
  WeekRulesetId,
  WeekView,
} from "../game/week/schema.ts";
import { NightView } from "../rigging/schema/night.ts";
import { EpochMs, NextCursor, orNull, SeedText } from "./common.ts";
import { Standing } from "./days.ts";

/** True to look without starting: the week is in no run log or archive unless it gets an action. */
const deferStart = z.boolean().optional();

const PracticeRequest = z
  .strictObject({
    mode: z.literal("practice"),
    seed: SeedText.optional(),
    date: PuzzleDate.optional(),
    /** Plays only this night, from 1. */
    night: NightNumber.optional(),
    /** Left out, it is the date's own, or the server's default for a typed seed. "callout" deals one night. */
    ruleset: RulesetId.optional(),
    deferStart,
  })
  .refine(({ seed, date }) => (seed === undefined) !== (date === undefined), {
    path: ["seed"],
    message: "practice takes either a seed or a date",
  })
  .refine(({ night, ruleset }) => night === undefined || ruleset !== "callout", {
    path: ["night"],
    message: "a Callout has only the one night",
  });

export const StartRequest = z.discriminatedUnion("mode", [
  z.strictObject({
    mode: z.literal("daily"),
    date: PuzzleDate,
    ruleset: WeekRulesetId.optional(),
    deferStart,
  }),
  PracticeRequest,
  z.strictObject({ mode: z.literal("career"), deferStart }),
  z.strictObject({ mode: z.literal("callout"), date: PuzzleDate, deferStart }),
]);
export type StartRequest = z.infer<typeof StartRequest>;

export const ActionRequest = z.strictObject({ revision: z.int().nonnegative(), action: Action });
export type ActionRequest = z.infer<typeof ActionRequest>;

const PatchOperation = z.discriminatedUnion("op", [
  z.object({ op: z.enum(["add", "replace"]), path: z.string(), value: z.unknown() }),
  z.object({ op: z.literal("remove"), path: z.string() }),
]);

/** The reply to an action that was sent with `Prefer: return=minimal`. */
export const LeanReply = z
  .object({
    from: z
      .int()
      .describe("The revision that the patch applies to. A client that holds another fetches the run"),
    patch: z.array(PatchOperation).describe("A JSON Patch (RFC 6902) of the Run, less its events"),
    events: z.array(GameEvent),
  })
  .meta({ id: "LeanReply" });
export type LeanReply = z.infer<typeof LeanReply>;

const AppendOperation = z.object({
  op: z.literal("append"),
  path: z.string(),
  at: z.int(),
  value: z.unknown(),
});

/** The same for `Prefer: return=minimal, packed`. */
export const PackedReply = LeanReply.omit({ patch: true })
  .extend({
    packed: z
      .array(z.union([PatchOperation, AppendOperation]))
      .describe("The patch, with its long lists as tables"),
  })
  .meta({ id: "PackedReply" });
export type PackedReply = z.infer<typeof PackedReply>;

/** What a week was: its date or typed seed, its ruleset, and the night if only one was played. */
export const RunOrigin = z.object({
  mode: WeekMode,
  date: PuzzleDate.nullable(),
  seed: z.string().nullable(),
  night: z.int().nullable(),
  ruleset: RulesetId,
  /** Present when the ruleset is not the one that would have been dealt unasked. Such a daily is never ranked. */
  aside: z.literal(true).optional(),
});
export type RunOrigin = z.infer<typeof RunOrigin>;

export const RunListing = RunOrigin.extend({
  runId: z.string(),
  /** False for a deferred run that has had no action. `startedAt` is then when it was opened. */
  started: z.boolean(),
  startedAt: EpochMs,
  finished: z.boolean(),
  score: z.int().nullable(),
});
export type RunListing = z.infer<typeof RunListing>;

/** What is kept for good of a finished week. */
export const WeekResult = RunOrigin.extend({
  runId: z.string(),
  /** The career's week, from 1. */
  week: z.int().nullable(),
  score: z.int(),
  /** Whether each night played was won. */
  nightsWon: z.array(z.boolean()),
  /** A Callout, or a daily under its date's own ruleset, that was finished before the close, and is neither struck nor void. */
  ranked: z.boolean(),
  /** The operator's reason, if they have struck the score. */
  struck: z.string().optional(),
  finishedAt: EpochMs,
  /** Null once the replay has been dropped. */
  replayId: z.string().nullable(),
});
export type WeekResult = z.infer<typeof WeekResult>;

export const ResultPage = z.object({ results: z.array(WeekResult), cursor: NextCursor });
export type ResultPage = z.infer<typeof ResultPage>;

export const RunResult = WeekResult.extend({
  /** Null if the run is unranked, or is ranked and still on its way to the board. */
  standing: Standing.nullable(),
  /** For an unranked go at the whole of a date's week or Callout: where its score would stand on that board. */
  wouldStand: Standing.optional(),
  /** The operator's reason, if they have voided its date. */
  voided: z.string().optional(),
});
export type RunResult = z.infer<typeof RunResult>;

/** How a week ended. It is stored, so it shows whatever has changed since. */
export const Replay = RunOrigin.extend({
  replayId: z.string(),
  name: z.string(),
  bot: z.boolean(),
  week: z.int().nullable(),
  score: z.int(),
  ranked: z.boolean(),
  /** Present if the operator has struck its score. */
  struck: z.literal(true).optional(),
  finishedAt: EpochMs,
  rulesVersion: z.int(),
  contentHash: z.string(),
  /** One for the opening position, and one for each action. */
  steps: z.int(),
  /** False until a dated week's day has closed, and always for a career's. */
  downloadable: z.boolean(),
  view: WeekView,
});
export type Replay = z.infer<typeof Replay>;

export const StepsQuery = z.object({
  from: z.coerce.number().int().min(0).default(0),
  limit: z.coerce.number().int().min(1).max(100).default(25),
});
export type StepsQuery = z.infer<typeof StepsQuery>;

/** Step 0 is the opening position, and has no action. */
export const ReplayStep = z.object({ action: orNull(Action), events: z.array(GameEvent), view: View });
export type ReplayStep = z.infer<typeof ReplayStep>;

export const ReplaySteps = z.object({ from: z.int(), total: z.int(), steps: z.array(ReplayStep) });
export type ReplaySteps = z.infer<typeof ReplaySteps>;

/** One night of a replay as it ended, with its whole storm. */
export const ReplayNight = z.object({ view: NightView });
export type ReplayNight = z.infer<typeof ReplayNight>;
