import { z } from "zod";
import { Device, LinkKind, Step } from "./browser.ts";

// What the operator is told beyond the summaries of weeks. As there, `n` is a row's sample size.

/** From 0 to 1, and null where `n` is 0. */
const share = z.number().nullable();

export const DatedMode = z.enum(["callout", "daily"]);
export type DatedMode = z.infer<typeof DatedMode>;

export const DateRow = z.object({
  date: z.string(),
  mode: DatedMode,
  rules_version: z.int(),
  finished: z.int(),
  broke: z.int(),
  nights_played: z.int(),
  nights_won: z.int(),
  /** Of the nights played. */
  share,
  /** The median bot's share, once that has been worked out. */
  predicted: share,
  n: z.int(),
});
export type DateRow = z.infer<typeof DateRow>;

export const NightsBy = z.enum(["night", "site", "storm", "track"]);
export type NightsBy = z.infer<typeof NightsBy>;

const nights = { by: NightsBy, id: z.string(), won: z.int(), share, n: z.int() };

export const NightsRow = z.object({
  ...nights,
  /** Weeks that have got no further than such a night: unfinished, and broke. Night 0 is the start. */
  stopped: z.int(),
  broke: z.int(),
  earlier_share: share,
  earlier_n: z.int(),
});
export type NightsRow = z.infer<typeof NightsRow>;

export const PredictedRow = z.object({ profile: z.enum(["weak", "median"]), ...nights });
export type PredictedRow = z.infer<typeof PredictedRow>;

export const FunnelRow = z.object({
  link: LinkKind,
  device: Device,
  step: Step,
  players: z.int(),
  share,
  n: z.int(),
});
export type FunnelRow = z.infer<typeof FunnelRow>;

export const SharesRow = z.object({
  link: LinkKind,
  sent: z.int(),
  brought: z.int(),
  /** Null if none was sent, and for those who came by no link. */
  brought_each: z.number().nullable(),
});
export type SharesRow = z.infer<typeof SharesRow>;

export const ErrorsRow = z.object({
  message: z.string(),
  file: z.string(),
  /** The script, line and column of the latest. */
  place: z.string(),
  last_day: z.string(),
  days: z.int(),
  on_phones: z.int(),
  n: z.int(),
});
export type ErrorsRow = z.infer<typeof ErrorsRow>;

/** Each part is null if whatever holds it did not answer. */
export const Vitals = z.object({
  counts: z
    .object({
      actions: z.record(z.string(), z.int()),
      faults: z.record(z.string(), z.int()),
      /** The events of those in the last hour. */
      recent_faults: z.array(z.string()),
      /** Tries at delivering a log that failed. */
      logs_refused: z.int(),
      players_waiting: z.int(),
      oldest_log_s: z.int(),
    })
    .nullable(),
  d1_bytes: z.int().nullable(),
  d1_limit_bytes: z.int(),
  tomorrow_dealt: z.object({ callout: z.boolean(), daily: z.boolean() }).nullable(),
  /** The server's clock. */
  now: z.int(),
});
export type Vitals = z.infer<typeof Vitals>;
