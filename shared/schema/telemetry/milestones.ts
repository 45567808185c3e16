import { z } from "zod";
import { WorkshopTab } from "../workshop.ts";

/** A point on the way through the workshop. */
export const Milestone = z.object({
  id: z.string(),
  name: z.string(),
  tabs: z.array(WorkshopTab).min(1),
  /** How much of those tabs' whole cost must have been spent. Zero means any purchase. */
  share: z.number().min(0).max(1),
  /** The week in which the median career should get there. */
  targetWeek: z.int().positive().nullable(),
});
export type Milestone = z.infer<typeof Milestone>;

export const Milestones = z.array(Milestone);
export type Milestones = z.infer<typeof Milestones>;
