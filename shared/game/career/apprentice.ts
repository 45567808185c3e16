import { startNight } from "../../rigging/night/apply.ts";
import { siteFor } from "../../rigging/night/context.ts";
import { bestRig } from "../../rigging/solver/best-rig.ts";
import { nightContext } from "../week/days.ts";
import type { WeekAction, WeekState } from "../week/schema.ts";
import { progressOf, type Seasonal, say } from "./progress.ts";
import type { CareerState } from "./schema.ts";
import type { SeasonView } from "./seasons-schema.ts";
import { book, type CareerStep } from "./step.ts";

// An apprentice works Monday's job, and is paid a cut of its takings when the week is banked.

export function canHire({ career }: Seasonal, { topGrade }: CareerState): boolean {
  return topGrade >= career.seasons.apprentice.fromGrade;
}

/** What the apprentice does next, if the job in hand is theirs. They hang the solver's rig, and ride out any lull. */
export function apprenticesMove(content: Seasonal, career: CareerState): WeekAction | null {
  const { week } = career;
  if (!week?.night || week.day > 0 || !progressOf(career).apprentice) return null;
  if (week.night.result) return { type: "next" };
  if (week.night.rig) return { type: "lull", move: { kind: "ride" }, overtime: false };
  const { sheet } = siteFor(content, nightContext(week), startNight());
  return { type: "lock-in", rig: bestRig(content, sheet, week.wallet).rig };
}

function cutOf({ career: rules }: Seasonal, career: CareerState, week: WeekState | null): number {
  const monday = progressOf(career).apprentice ? week?.nights[0]?.invoice : undefined;
  return monday ? Math.max(0, Math.round(rules.seasons.apprentice.cut * (monday.pay - monday.spent))) : 0;
}

export function viewApprentice(content: Seasonal, career: CareerState): SeasonView["apprentice"] {
  if (!canHire(content, career)) return null;
  const { name, cut } = content.career.seasons.apprentice;
  return { name, cut, hired: progressOf(career).apprentice, owed: cutOf(content, career, career.week) };
}

export function payApprentice(content: Seasonal, step: CareerStep, week: WeekState): CareerStep {
  const owed = Math.min(step.state.savings, cutOf(content, step.state, week));
  const note = say(content, "apprentice-note", { name: content.career.seasons.apprentice.name });
  return owed > 0 ? book(step, { kind: "apprentice", amount: -owed, note }) : step;
}
