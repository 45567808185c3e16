import type { Milestone, Milestones } from "../schema/telemetry/index.ts";
import type { Levels, WorkshopContent } from "../schema/workshop.ts";
import { costOf, levelOf, priceOf } from "../workshop/index.ts";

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
