import type { CrewBoard, CrewCard, CrewRanking, CrewScore } from "../../shared/api/crews.ts";
import { dayOfDate, makeIsoDate } from "../../shared/core/calendar.ts";
import { mean, sortBy, sum } from "../../shared/core/lists.ts";
import { roundTo } from "../../shared/core/maths.ts";
import { makeKey } from "../codes.ts";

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

/** Three dates can be open at once, so members may disagree by two about which seven are the last. */
export const DATES_KEPT: number = DATES_IN_WEEK + 3;

export interface Member {
  /** Never shown to the others. */
  playerId: string;
  memberId: string;
  nickname: string;
  scores: CrewScore[];
}

/** A whole crew. The first member is its skipper. */
export interface Roll {
  crewId: string;
  name: string;
  /** Kept as it is, not hashed, because every member may pass it on. */
  inviteSecret: string;
  bots: boolean;
  members: Member[];
}

export function withScore(member: Member, score: CrewScore): Member {
  const scores = [...member.scores.filter(({ date }) => date !== score.date), score];
  return { ...member, scores: sortBy(scores, ({ date }) => dayOfDate(date)).slice(-DATES_KEPT) };
}

export function crewCard({ crewId, name, members }: Roll, reader?: Member): CrewCard {
  return { crewId, name, members: members.length, nickname: reader?.nickname ?? null };
}

export function crewBoard(roll: Roll, readerId: string, date: string): CrewBoard {
  return {
    crewId: roll.crewId,
    name: roll.name,
    invite: makeKey({ id: roll.crewId, secret: roll.inviteSecret }),
    date,
    members: roll.members.map(({ playerId, memberId, nickname, scores }, index) => ({
      memberId,
      nickname,
      you: playerId === readerId,
      skipper: index === 0,
      scores: scoresUpTo(scores, date, DATES_IN_WEEK),
    })),
    today: crewTables(roll.members, date, 1),
    week: crewTables(roll.members, date, DATES_IN_WEEK),
  };
}
