import type { WorkshopContent } from "../../shared/workshop/schema.ts";
import items from "./items.json" with { type: "json" };
import prices from "./prices.json" with { type: "json" };
import rules from "./rules.json" with { type: "json" };

// JSON widens each literal to a string; the build checks this against the schema.
export const workshop = { items, prices, ...rules } as WorkshopContent;
