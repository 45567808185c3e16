import { z } from "zod";
import { costOf, levelOf, priceOf } from "./price.ts";
import { type Levels, type WorkshopContent, WorkshopTab } from "./schema.ts";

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

interface HasMilestones {
  workshop: WorkshopContent;
  milestones: Milestones;
}

function hasReached(content: HasMilestones, levels: Levels, { tabs, share }: Milestone): boolean {
  const ids = content.workshop.items.filter(({ tab }) => tabs.includes(tab)).map(({ id }) => id);
  const costAt = (level: (id: string) => number): number =>
    costOf(content, Object.fromEntries(ids.map((id) => [id, level(id)])));
  const spent = costAt((id) => levelOf(levels, id));
  return spent > 0 && spent >= share * costAt((id) => priceOf(content, id).levels);
}

/** The ids of the milestones that these levels have passed, at today's prices. */
export function milestonesReached(content: HasMilestones, levels: Levels): string[] {
  return content.milestones.filter((milestone) => hasReached(content, levels, milestone)).map(({ id }) => id);
}
