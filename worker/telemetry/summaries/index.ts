import type { SummaryName, SummaryRow } from "../../../shared/telemetry/schema/summaries.ts";
import type { RollUps } from "../roll-ups.ts";
import { overview, players, returns, segments } from "./audience.ts";
import { milestonePace, money, ships, tickets } from "./economy.ts";
import { causes, fittings, funnel, scores, tensions } from "./play.ts";

interface SummaryRoute<Name extends SummaryName> {
  about: string;
  /** `today` is the UTC day, in days since 1970. */
  read(rollUps: RollUps, today: number): Promise<SummaryRow<Name>[]>;
}

export const SUMMARIES: { [Name in SummaryName]: SummaryRoute<Name> } = {
  overview: { about: "Totals for the whole range", read: overview },
  segments: { about: "Weeks by mode, rules version, and bot or person", read: segments },
  players: { about: "Players a day", read: players },
  returns: { about: "Each day's newcomers who came back 1, 7 and 30 days later", read: returns },
  funnel: { about: "How far weeks got, night by night", read: funnel },
  causes: { about: "Why nights were lost", read: causes },
  scores: { about: "The spread of scores", read: scores },
  fittings: { about: "Fittings chosen, by night", read: fittings },
  tensions: { about: "Tensions chosen, by night", read: tensions },
  tickets: { about: "Red tickets bought and left, by day", read: tickets },
  money: { about: "Sources and sinks in finished weeks", read: money },
  milestones: { about: "Weeks to each workshop milestone, and its target", read: milestonePace },
  ships: { about: "Ships owned, by week of the career", read: ships },
};
