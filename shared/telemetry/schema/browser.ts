import { z } from "zod";

/** What a player arrived by, or sent. A shared result's link is its date's. */
export const LinkKind = z.enum(["date", "dare", "replay", "invite", "none"]);
export type LinkKind = z.infer<typeof LinkKind>;

export const Device = z.enum(["phone", "desktop"]);
export type Device = z.infer<typeof Device>;

/** A newcomer's steps, in order. */
export const Step = z.enum(["opened", "corner", "pull", "storm", "result", "share", "return"]);
export type Step = z.infer<typeof Step>;

/** The first part of a link's path, such as "dare". */
const Page = z.string().max(20);

const BrowserEvent = z.union([
  z.strictObject({ step: Step }),
  z.strictObject({ sent: Page }),
  z.strictObject({
    error: z.string().max(200),
    /** Where it was thrown, if that was in one of the game's scripts. */
    at: z
      .string()
      .max(100)
      .regex(/^[\w-]+\.js:\d+:\d+$/)
      .optional(),
  }),
]);
export type BrowserEvent = z.infer<typeof BrowserEvent>;

export const EventBatch = z.strictObject({
  /** Where a newcomer came in. */
  page: Page,
  device: Device,
  events: z.array(BrowserEvent).min(1).max(20),
});
export type EventBatch = z.infer<typeof EventBatch>;

export const EventsReply = z.object({
  /** False under `telemetry: false`: nothing was kept, and nothing more need be sent. */
  wanted: z.boolean(),
});
export type EventsReply = z.infer<typeof EventsReply>;
