import type { ProfileId } from "../shared/bots/week.ts";
import type { RulesetId } from "../shared/game/week/schema.ts";
import type { NightPhase } from "../shared/rigging/schema/night.ts";

export type Moment = NightPhase | "sale" | "depot";

export const MOMENT_NAMES: Record<Moment, string> = {
  depot: "the depot",
  rig: "the rigging",
  lull: "the lull",
  "knock-off": "knock-off",
  invoice: "dawn",
  sale: "Red Ticket Day",
};

/** Where the developer wants to be. Whatever is null or blank is left to the jump. */
export interface Target {
  game: RulesetId | "career";
  seed: string;
  site: string | null;
  storm: string | null;
  night: number | null;
  /** The career's week, from 1. */
  week: number;
  moment: Moment;
  /** Who plays up to there. */
  bot: ProfileId;
  asNewPlayer: boolean;
}

export const FIRST_TARGET: Target = {
  game: "standard",
  seed: "",
  site: null,
  storm: null,
  night: null,
  week: 20,
  moment: "rig",
  bot: "median",
  asNewPlayer: false,
};

export function momentsIn(game: Target["game"]): Moment[] {
  if (game === "career") return ["depot", "rig", "lull", "knock-off", "invoice", "sale"];
  if (game === "classic") return ["rig", "lull", "invoice", "sale"];
  return game === "callout"
    ? ["rig", "lull", "knock-off", "invoice"]
    : ["rig", "lull", "knock-off", "invoice", "sale"];
}

/** Which choices bear on this target. Classic's sites and storms are fixed, and a career draws its own seed. */
export function choicesFor({ game, moment }: Target): Record<"seed" | "cards" | "night" | "week", boolean> {
  const isAtNight = moment !== "sale" && moment !== "depot";
  return {
    seed: game !== "career",
    cards: isAtNight && (game === "standard" || game === "callout"),
    night: isAtNight && game !== "callout",
    week: game === "career",
  };
}

/** The form keeps a choice that it has hidden, in case it is wanted again. This leaves those out. */
export function withoutHidden(target: Target): Target {
  const { cards, night } = choicesFor(target);
  return { ...target, ...(!cards && { site: null, storm: null }), ...(!night && { night: null }) };
}
