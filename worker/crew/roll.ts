import type { CrewBoard, CrewCard, CrewScore } from "../../shared/api/crews.ts";
import { dayOfDate } from "../../shared/core/calendar.ts";
import { sortBy } from "../../shared/core/lists.ts";
import { makeKey } from "../codes.ts";
import { crewTables, DATES_IN_WEEK, scoresUpTo } from "./tables.ts";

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
