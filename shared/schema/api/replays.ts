import { z } from "zod";
import { Action, GameEvent, View } from "../run.ts";
import { WeekView } from "../week.ts";
import { EpochMs, orNull } from "./common.ts";
import { RunOrigin } from "./runs.ts";

/** How a week ended. It is stored, so it shows whatever has changed since. */
export const Replay = RunOrigin.extend({
  replayId: z.string(),
  name: z.string(),
  bot: z.boolean(),
  week: z.int().nullable(),
  score: z.int(),
  ranked: z.boolean(),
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
