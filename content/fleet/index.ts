import type { FleetContent } from "../../shared/fleet/schema/content.ts";
import freight from "./freight.json" with { type: "json" };
import lanes from "./lanes.json" with { type: "json" };
import orbits from "./orbits.json" with { type: "json" };
import ports from "./ports.json" with { type: "json" };
import ships from "./ships.json" with { type: "json" };

export const fleet: FleetContent = { orbits, ports, lanes, ...ships, ...freight };
