import { z } from "zod";
import { parseIsoDate } from "../../core/calendar.ts";
import { DAY_MS, END_OF_TIME_MS, parseInstant } from "../../core/instant.ts";
import { WeekMode } from "../../game/week/schema.ts";

export const ROWS_A_PAGE = 500;
export const MOST_ROWS_A_PAGE = 10_000;

/** A dashboard sends an empty value for a variable that is not set. */
function optional<Schema extends z.ZodType>(schema: Schema): z.ZodType<z.output<Schema> | undefined> {
  return z.preprocess((text) => (text === "" ? undefined : text), schema.optional()).optional();
}

function instant(description: string, addedToDateMs: number): z.ZodType<number> {
  return z
    .string()
    .meta({ description })
    .transform((text, context) => {
      const ms = parseInstant(text);
      if (ms !== null) return parseIsoDate(text) === null ? ms : ms + addedToDateMs;
      context.addIssue("must be an ISO date or time, such as 2026-12-25T09:00:00Z, or epoch milliseconds");
      return z.NEVER;
    });
}

export const DatePlayed: z.ZodType<string, string> = z
  .string()
  .refine((text) => parseIsoDate(text) !== null, "must be a date, such as 2026-12-25");

const filters = {
  from: optional(instant("Weeks started at or after this: ISO, or epoch milliseconds", 0)),
  to: optional(instant("Weeks started before this. A date alone includes that day", DAY_MS)),
  mode: optional(WeekMode),
  rules_version: optional(z.coerce.number().int().min(0)),
  bot: optional(z.enum(["true", "false"]).transform((text) => text === "true")),
  date: optional(DatePlayed.meta({ description: "Only this date's own Callout and week" })),
};

function isInOrder({ from = 0, to = END_OF_TIME_MS }: { from?: number; to?: number }): boolean {
  return from < to;
}

const OUT_OF_ORDER = { path: ["from"], message: "the range is empty, as from must come before to" };

export const TelemetryFilter = z.object(filters).refine(isInOrder, OUT_OF_ORDER);
export type TelemetryFilter = Partial<z.infer<typeof TelemetryFilter>>;

/** A browser's events belong to no mode or date. */
export const BrowserFilter = z
  .object({
    from: optional(instant("From this UTC day: ISO, or epoch milliseconds", 0)),
    to: optional(instant("Before this. A date alone includes that day", DAY_MS)),
    bot: filters.bot,
  })
  .refine(isInOrder, OUT_OF_ORDER);
export type BrowserFilter = z.infer<typeof BrowserFilter>;

export const OneDateFilter = z.object({ bot: filters.bot });
export type OneDateFilter = z.infer<typeof OneDateFilter>;

export const ExportFormat = z.enum(["json", "ndjson", "csv"]);
export type ExportFormat = z.infer<typeof ExportFormat>;

/** A cursor names the last row sent, by the id that it was given on arrival. */
export function makeRunsCursor(lastId: number): string {
  return `after-${lastId}`;
}

const RunsCursor = z
  .string()
  .regex(/^after-\d{1,15}$/, "must be the cursor from an earlier reply")
  .transform((text) => Number(text.replace("after-", "")));

export const RunsQuery = z
  .object({
    ...filters,
    format: optional(ExportFormat),
    limit: optional(z.coerce.number().int().min(1).max(MOST_ROWS_A_PAGE)),
    cursor: optional(RunsCursor),
  })
  .refine(isInOrder, OUT_OF_ORDER);
export type RunsQuery = z.infer<typeof RunsQuery>;
