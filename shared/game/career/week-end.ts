import { at, sum } from "../../core/lists.ts";
import { fill } from "../../core/words.ts";
import { fleetSummary } from "../../fleet/index.ts";
import type { CareerCard, CareerState, Totals } from "../../schema/career.ts";
import type { Content } from "../../schema/content.ts";
import type { WeekState, WeekSummary } from "../../schema/week.ts";
import { summariseWeek } from "../week/summary.ts";
import { book, type CareerStep, change } from "./step.ts";

/** Banks a finished week's wallet, and brings the player to next month's depot. */
export function bankWeek(content: Content, step: CareerStep, week: WeekState): CareerStep {
  const { weekNumber, topGrade } = step.state;
  const { nightsForNextGrade, cardWeek, lines } = content.career;
  const { grade } = week.plan;
  const summary = summariseWeek(content, week);
  const gradeOpened =
    grade === topGrade && topGrade < content.rigging.grades.length && summary.nightsWon >= nightsForNextGrade;
  const wonNights = week.nights.map(({ won }) => won);

  let next = book(step, {
    kind: "week",
    amount: week.wallet,
    note: fill(lines.weekNote, { week: weekNumber }),
  });
  next = change(next, {
    weekNumber: weekNumber + 1,
    week: null,
    lastWeek: { week: weekNumber, grade, summary, wonNights, gradeOpened, retainerId: week.plan.catch.id },
    lotsThisWeek: 0,
    totals: withWeek(next.state.totals, summary),
  });
  if (gradeOpened) next = change(next, { topGrade: grade + 1 }, { type: "grade-opened", grade: grade + 1 });
  if (weekNumber === cardWeek) next = change(next, { card: cardFor(content, next.state) });
  return { ...next, endedWeek: week };
}

function withWeek(totals: Totals, { nightsWon, grade, wallet, worth }: WeekSummary): Totals {
  return {
    ...totals,
    nightsWon: totals.nightsWon + nightsWon,
    cleanWeeks: totals.cleanWeeks + (grade.id === "clean" ? 1 : 0),
    worth: totals.worth + worth,
    bestWeek: Math.max(totals.bestWeek, wallet),
  };
}

function cardFor(content: Content, { totals, topGrade, savings, levels, fleet }: CareerState): CareerCard {
  const { ranks, cardWeek } = content.career;
  const { title } = ranks.findLast(({ nightsWon }) => totals.nightsWon >= nightsWon) ?? at(ranks, 0);
  const { ships, portsKnown } = fleetSummary(fleet);
  const workshopLevels = sum(Object.values(levels));
  return { ...totals, week: cardWeek, title, topGrade, savings, workshopLevels, ships, portsKnown };
}
