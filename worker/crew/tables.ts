import type { CrewBoard, CrewRanking, CrewScore } from "../../shared/api/crews.ts";
import { dayOfDate, makeIsoDate } from "../../shared/core/calendar.ts";
import { mean, sortBy, sum } from "../../shared/core/lists.ts";
import { roundTo } from "../../shared/core/maths.ts";

export const DATES_IN_WEEK = 7;

interface Scorer {
  memberId: string;
  scores: CrewScore[];
}

interface Measure {
  figure: "score" | "givenUp";
  combine: (figures: number[]) => number;
  better: "more" | "less";
}

const BY_SCORE: Measure = { figure: "score", combine: sum, better: "more" };
const BY_SKILL: Measure = {
  figure: "givenUp",
  combine: (figures) => roundTo(mean(figures), 1),
  better: "less",
};

/** The scores of the `dates` puzzle dates that end on `lastDate`. */
export function scoresUpTo(scores: readonly CrewScore[], lastDate: string, dates: number): CrewScore[] {
  const firstDate = makeIsoDate(dayOfDate(lastDate) - dates + 1);
  return scores.filter(({ date }) => date >= firstDate && date <= lastDate);
}

function rank(scorers: Scorer[], { figure, combine, better }: Measure): CrewRanking {
  const rows = scorers.flatMap(({ memberId, scores }) => {
    const figures = scores.flatMap((score) => score[figure] ?? []);
    return figures.length === 0 ? [] : { memberId, value: combine(figures), played: figures.length };
  });
  const sorted = sortBy(rows, ({ value }) => (better === "more" ? -value : value));
  return sorted.map((row) => ({ ...row, rank: sorted.findIndex(({ value }) => value === row.value) + 1 }));
}

export function crewTables(members: Scorer[], lastDate: string, dates: number): CrewBoard["week"] {
  const scorers = members.map(({ memberId, scores }) => ({
    memberId,
    scores: scoresUpTo(scores, lastDate, dates),
  }));
  return { byScore: rank(scorers, BY_SCORE), bySkill: rank(scorers, BY_SKILL) };
}
