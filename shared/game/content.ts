import { z } from "zod";
import { hashJson } from "../core/hash.ts";
import { FleetContent } from "../fleet/schema/content.ts";
import { RiggingContent } from "../rigging/schema/content.ts";
import { SaleContent } from "../sale/schema/content.ts";
import { Milestones } from "../workshop/milestones.ts";
import { WorkshopContent } from "../workshop/schema.ts";
import { CareerRules } from "./career/schema.ts";
import { ReviewContent } from "./review/schema.ts";
import { WeekRules } from "./week/schema.ts";

/** All that one week reads. */
export const WeekContent = z.object({ week: WeekRules, rigging: RiggingContent, sale: SaleContent });
export type WeekContent = z.infer<typeof WeekContent>;

export const Content = WeekContent.extend({
  review: ReviewContent,
  career: CareerRules,
  workshop: WorkshopContent,
  milestones: Milestones,
  fleet: FleetContent,
});
export type Content = z.infer<typeof Content>;

/** The part of content that a week reads, which a daily freezes along with its plan. */
export function weekContent({ week, rigging, sale }: WeekContent): WeekContent {
  return { week, rigging, sale };
}

const hashes = new WeakMap<object, string>();

/** Names one edition of content, or of a week's part of it. */
export function hashContent(content: WeekContent): string {
  const hash = hashes.get(content) ?? hashJson(content);
  hashes.set(content, hash);
  return hash;
}
