import { z } from "zod";
import { CareerRules } from "./career.ts";
import { FleetContent } from "./fleet/content.ts";
import { ReviewContent } from "./review.ts";
import { RiggingContent } from "./rigging/content.ts";
import { SaleContent } from "./sale/content.ts";
import { Milestones } from "./telemetry/milestones.ts";
import { WeekRules } from "./week.ts";
import { WorkshopContent } from "./workshop.ts";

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
