import { z } from "zod";
import { parseInstant } from "../core/instant.ts";
import { CatchCard, PuzzleDate } from "../game/week/schema.ts";
import { EpochMs, NextCursor, PageQuery, Reason } from "./common.ts";
import { BoardQuery, ContestMode } from "./days.ts";

// The operator's controls, which need ADMIN_TOKEN.

export const ActRequest = z.strictObject({ reason: Reason });
export type ActRequest = z.infer<typeof ActRequest>;

/** An act that can be taken back is sent again with `undo`. */
export const RulingRequest = ActRequest.extend({ undo: z.boolean().optional() });
export type RulingRequest = z.infer<typeof RulingRequest>;

export const DiaryQuery = z.strictObject({
  /** Left out, it is two days before today in UTC, which takes in every open date. */
  from: PuzzleDate.optional(),
});

export const DiaryDay = z.object({
  date: PuzzleDate,
  state: z.enum(["to-come", "open", "closed"]),
  opensAt: EpochMs,
  /** Of its week, and of its Callout. */
  title: z.string(),
  calloutTitle: z.string(),
  redeals: z.int(),
  /** The reason, if it is void. */
  voided: z.string().nullable(),
});
export type DiaryDay = z.infer<typeof DiaryDay>;

export const Diary = z.object({ days: z.array(DiaryDay) });
export type Diary = z.infer<typeof Diary>;

export const PreviewRequest = z.strictObject({
  /** True to have the strong bot play it too, which takes seconds the first time. */
  par: z.boolean().optional(),
});

export const GamePreview = z.object({
  mode: ContestMode,
  title: z.string(),
  catch: CatchCard,
  /** Null unless it was asked for, and so is each night's best rig. */
  par: z.int().nullable(),
  nights: z.array(
    z.object({
      night: z.int(),
      site: z.string(),
      storm: z.string(),
      gustMs: z.number(),
      /** Its expected pay less its cost, and the chance that all four corners last. */
      best: z.object({ pay: z.int(), holdChance: z.number() }).nullable(),
    }),
  ),
});
export type GamePreview = z.infer<typeof GamePreview>;

/** It never holds the seed. */
export const DayPreview = z.object({ date: PuzzleDate, commitment: z.string(), games: z.array(GamePreview) });
export type DayPreview = z.infer<typeof DayPreview>;

export const EntriesQuery = z.strictObject({
  ...BoardQuery.shape,
  ...PageQuery.shape,
  /** Part of a handle, in any case. */
  name: z.string().trim().max(100).default(""),
});
export type EntriesQuery = z.infer<typeof EntriesQuery>;

export const BoardEntry = z.object({
  playerId: z.string(),
  name: z.string(),
  score: z.int(),
  finishedAt: EpochMs,
  replayId: z.string(),
  struck: z.boolean(),
});
export type BoardEntry = z.infer<typeof BoardEntry>;

/** Highest first, struck or not. */
export const EntryPage = z.object({ entries: z.array(BoardEntry), cursor: NextCursor });
export type EntryPage = z.infer<typeof EntryPage>;

/** A crew's names as they were typed. */
export const CrewNames = z.object({
  crewId: z.string(),
  name: z.string(),
  hidden: z.boolean(),
  members: z.array(
    z.object({ memberId: z.string(), playerId: z.string(), nickname: z.string(), hidden: z.boolean() }),
  ),
});
export type CrewNames = z.infer<typeof CrewNames>;

export const ObjectKind = z.enum(["player", "day", "crew"]);
export type ObjectKind = z.infer<typeof ObjectKind>;

export const RewindRequest = ActRequest.extend({
  kind: ObjectKind,
  /** A player's id, a date or a crew's id. */
  id: z.string().trim().max(100),
  at: z
    .string()
    .trim()
    .refine((text) => parseInstant(text) !== null, "must be an ISO time, such as 2026-12-25T09:00:00Z")
    .optional(),
  /** The `undoBookmark` of an earlier rewind. */
  bookmark: z.string().trim().min(1).max(200).optional(),
}).refine(({ at, bookmark }) => (at === undefined) !== (bookmark === undefined), {
  path: ["at"],
  message: "a rewind takes either a time or a bookmark",
});
export type RewindRequest = z.infer<typeof RewindRequest>;

export const Rewound = z.object({ undoBookmark: z.string() });
export type Rewound = z.infer<typeof Rewound>;

export const ActName = z.enum([
  "preview",
  "redeal",
  "void",
  "unvoid",
  "watch",
  "strike",
  "unstrike",
  "read-crew",
  "hide",
  "unhide",
  "rewind",
]);
export type ActName = z.infer<typeof ActName>;

export const LoggedAct = z.object({
  seq: z.int(),
  at: EpochMs,
  act: ActName,
  /** Such as "day 2026-12-25". It holds ids, and never a name. */
  subject: z.string(),
  reason: z.string().nullable(),
  /** "done" or a refusal's code. Null if the server never heard how it ended. */
  outcome: z.string().nullable(),
  /** A rewind's bookmark for undoing it. */
  note: z.string().nullable(),
});
export type LoggedAct = z.infer<typeof LoggedAct>;

export const LogQuery = z.strictObject({
  limit: PageQuery.shape.limit,
  cursor: z
    .string()
    .regex(/^\d{0,15}$/, "must be one that an earlier page gave")
    .optional(),
});
export type LogQuery = z.infer<typeof LogQuery>;

/** Newest first. */
export const ActPage = z.object({ acts: z.array(LoggedAct), cursor: NextCursor });
export type ActPage = z.infer<typeof ActPage>;
