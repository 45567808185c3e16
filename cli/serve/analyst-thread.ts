// One of the host's threads. See host.ts.
import { constants, setPriority } from "node:os";

// A player is waiting to play on a deal. Anything else gives way to the game when the cores are all busy.
if (process.env.ANALYST_KIND !== "deal") setPriority(constants.priority.PRIORITY_BELOW_NORMAL);

export { analyse as default } from "../../shared/analysis/jobs.ts";
