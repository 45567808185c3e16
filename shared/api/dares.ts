import { z } from "zod";
import { EpochMs } from "./common.ts";
import { RunOrigin } from "./runs.ts";

export const NewDareRequest = z.strictObject({ runId: z.string().max(100) });
export type NewDareRequest = z.infer<typeof NewDareRequest>;

/** What somebody played and what they made, with nothing of how. */
export const ResultCard = RunOrigin.extend({
  name: z.string(),
  score: z.int(),
  ranked: z.boolean(),
  /** A Classic week has none. */
  title: z.string().optional(),
  /** The id of its last night's site. */
  site: z.string(),
});
export type ResultCard = z.infer<typeof ResultCard>;

export const DareCard = ResultCard.extend({ dareId: z.string() });
export type DareCard = z.infer<typeof DareCard>;

export const DareSide = z.object({
  name: z.string(),
  score: z.int(),
  replayId: z.string(),
  you: z.boolean(),
});
export type DareSide = z.infer<typeof DareSide>;

export const Dare = DareCard.extend({
  /**
   * The darer's side, and then the answers, newest first. The darer is shown them all, someone who has answered is
   * shown the darer's and their own, and anyone else is shown none.
   */
  sides: z.array(DareSide),
});
export type Dare = z.infer<typeof Dare>;

/** The latest that the player has sent or answered, newest first. */
export const DareList = z.object({
  dares: z.array(
    DareCard.extend({
      sent: z.boolean(),
      answers: z.int() /** The highest that any answer made. */,
      bestAnswer: z.int().nullable(),
      yourScore: z.int(),
      at: EpochMs,
    }),
  ),
});
export type DareList = z.infer<typeof DareList>;
