import type { Milestones } from "../../shared/workshop/milestones.ts";
import list from "./milestones.json" with { type: "json" };

// JSON widens the tabs' names to strings. The build checks them against the schema.
export const milestones = list as Milestones;
