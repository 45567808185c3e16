import { makeIsoDate } from "../../shared/core/calendar.ts";
import { mean, sortBy, sum } from "../../shared/core/lists.ts";
import { roundTo } from "../../shared/core/maths.ts";
import type { CrewBoard, CrewRanking, CrewScore } from "../../shared/schema/api/index.ts";
import { dayOf } from "../day/window.ts";

export const DATES_IN_WEEK = 7;

interface Scorer {
  memberId: string;
  scores: CrewScore[];
}

/** The scores of the `dates` puzzle dates that end on `lastDate`. */
export function scoresUpTo(scores: readonly CrewScore[], lastDate: string, dates: number): CrewScore[] {
  const firstDate = makeIsoDate(dayOf(lastDate) - dates + 1);
  return scores.filter(({ date }) => date >= firstDate && date <= lastDate);
}

function rank(
  members: Scorer[],
  measure: (scores: CrewScore[]) => number,
  better: "more" | "less",
): CrewRanking {
  const rows = members
    .filter(({ scores }) => scores.length > 0)
    .map(({ memberId, scores }) => ({ memberId, value: measure(scores), played: scores.length }));
  const sorted = sortBy(rows, ({ value }) => (better === "more" ? -value : value));
  return sorted.map((row) => ({ ...row, rank: sorted.findIndex(({ value }) => value === row.value) + 1 }));
}

export function crewTables(members: Scorer[], lastDate: string, dates: number): CrewBoard["week"] {
  const scorers = members.map(({ memberId, scores }) => ({
    memberId,
    scores: scoresUpTo(scores, lastDate, dates),
  }));
  return {
    byScore: rank(scorers, (scores) => sum(scores.map(({ score }) => score)), "more"),
    bySkill: rank(scorers, (scores) => roundTo(mean(scores.map(({ givenUp }) => givenUp)), 1), "less"),
  };
}
