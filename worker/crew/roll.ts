import type { CrewBoard, CrewCard, CrewRanking, CrewScore } from "../../shared/api/crews.ts";
import type { ContestMode } from "../../shared/api/days.ts";
import { dayOfDate, makeIsoDate } from "../../shared/core/calendar.ts";
import { mean, sortBy, sum } from "../../shared/core/lists.ts";
import { roundTo } from "../../shared/core/maths.ts";
import { inviteTag, makeKey } from "../codes.ts";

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
  /** In the week, and in the Callout. */
  scores: CrewScore[];
  calloutScores?: CrewScore[];
}

const SCORES_IN = { daily: "scores", callout: "calloutScores" } as const;

/** A whole crew. The first member is its skipper. */
export interface Roll {
  crewId: string;
  name: string;
  /** Kept as it is, not hashed, because every member may pass it on. */
  inviteSecret: string;
  bots: boolean;
  members: Member[];
  /** The operator's doing. */
  isNameHidden?: boolean;
  barred?: string[];
}

export function withoutScore(member: Member, date: string, mode: ContestMode): Member {
  return {
    ...member,
    [SCORES_IN[mode]]: member[SCORES_IN[mode]]?.filter((score) => score.date !== date) ?? [],
  };
}

export function withScore(member: Member, score: CrewScore, mode: ContestMode): Member {
  const others = withoutScore(member, score.date, mode)[SCORES_IN[mode]] ?? [];
  const scores = sortBy([...others, score], ({ date }) => dayOfDate(date)).slice(-DATES_KEPT);
  return { ...member, [SCORES_IN[mode]]: scores };
}

export function crewCard({ crewId, name, members }: Roll, readerId?: string): CrewCard {
  const reader = members.find(({ playerId }) => playerId === readerId);
  return { crewId, name, members: members.length, nickname: reader?.nickname ?? null };
}

export function crewBoard(
  roll: Roll,
  readerId: string,
  { date, mode }: { date: string; mode: ContestMode },
  voidDates: readonly string[],
): CrewBoard {
  const members = roll.members.map((member) => ({
    ...member,
    scores: member[SCORES_IN[mode]]?.filter((score) => !voidDates.includes(score.date)) ?? [],
  }));
  const invite = makeKey({ id: roll.crewId, secret: roll.inviteSecret });
  return {
    crewId: roll.crewId,
    name: roll.name,
    invite,
    invitePath: `/join/${roll.crewId}${inviteTag(roll.inviteSecret)}#${invite}`,
    date,
    members: members.map(({ playerId, memberId, nickname, scores }, index) => ({
      memberId,
      nickname,
      you: playerId === readerId,
      skipper: index === 0,
      scores: scoresUpTo(scores, date, DATES_IN_WEEK),
    })),
    today: crewTables(members, date, 1),
    week: crewTables(members, date, DATES_IN_WEEK),
  };
}
