import { z } from "zod";
import { LedgerEntry } from "../career.ts";
import { Action, View } from "../run.ts";
import { Find } from "../sale/find.ts";
import { EpochMs, orNull } from "./common.ts";
import { CrewCard } from "./crews.ts";
import { Me } from "./players.ts";
import { RunListing, WeekResult } from "./runs.ts";

/** Everything held about a player, but for secrets: theirs, and those of any week. */
export const PlayerExport = z.object({
  format: z.literal("second-wind-export"),
  version: z.literal(1),
  exportedAt: EpochMs,
  player: Me.omit({ runs: true }),
  crews: z.array(CrewCard),
  /** The career and unfinished runs, each with the actions of its current week. */
  runs: z.array(RunListing.extend({ actions: z.array(Action) })),
  career: orNull(View),
  /** `actions` is null once a week's replay has been dropped. */
  weeks: z.array(WeekResult.extend({ actions: z.array(Action).nullable() })),
  finds: z.array(Find),
  ledger: z.array(LedgerEntry),
});
export type PlayerExport = z.infer<typeof PlayerExport>;
