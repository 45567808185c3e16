import { z } from "zod";
import { isVisible } from "./names.ts";

export const LIMITS = {
  bodyBytes: 16 * 1024,
  seedCharacters: 64,
  nicknameCharacters: 24,
  reasonCharacters: 200,
  actionsInWeek: 2000,
  practiceRuns: 50,
  careerReplays: 12,
  actionsPerMinute: 600,
  /** Of typed seeds, for each player. */
  dealsPerMinute: 60,
  benchmarksPerMinute: 4,
  eventBatchesPerMinute: 10,
  crewMembers: 50,
  crewsPerPlayer: 10,
  dareAnswers: 200,
} as const;

export const ErrorReply = z
  .object({
    error: z.object({
      code: z.string(),
      message: z.string(),
      /** With `finish-the-daily-first`, which date, and whether it is the week or the Callout. */
      date: z.string().optional(),
      mode: z.enum(["daily", "callout"]).optional(),
      /** With `invalid-request`: the same fault, in a sentence to show a person. */
      advice: z.string().optional(),
    }),
  })
  .meta({ id: "Error" });
export type ErrorReply = z.infer<typeof ErrorReply>;

export const Done = z.object({ ok: z.literal(true) });
export type Done = z.infer<typeof Done>;

/** For a schema that has an id. Its `nullable()` would be documented as a bare reference, which refuses null. */
export function orNull<Schema extends z.ZodType>(schema: Schema): z.ZodUnion<readonly [Schema, z.ZodNull]> {
  return z.union([schema, z.null()]);
}

/** Milliseconds since 1970, by the server's clock. */
export const EpochMs = z.int();

/** Text that a person typed. Its length is in code points, so an emoji counts as one. */
function typedText(most: number): z.ZodString {
  return z
    .string()
    .trim()
    .normalize("NFC")
    .refine((text) => text !== "" && [...text].length <= most, `must be 1 to ${most} characters long`)
    .refine((text) => !/\p{Surrogate}/u.test(text), "must be whole Unicode characters")
    .meta({ description: `1 to ${most} characters, after trimming and NFC` });
}

export const SeedText = typedText(LIMITS.seedCharacters);

function typedLine(most: number): z.ZodString {
  return typedText(most)
    .refine((text) => !/\p{Control}/u.test(text), "must be one line, with no control characters")
    .refine(isVisible, "must have something to see in it");
}

export const Nickname = typedLine(LIMITS.nicknameCharacters);

/** Why the operator did something. */
export const Reason = typedLine(LIMITS.reasonCharacters);

export const PageQuery = z.object({
  limit: z.coerce.number().int().min(1).max(200).default(50),
  cursor: z.string().max(600).optional(),
});
export type PageQuery = z.infer<typeof PageQuery>;

/** Where the next page starts, or null after the last. */
export const NextCursor = z.string().nullable();
