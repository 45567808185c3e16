import { z } from "zod";
import { PuzzleDate } from "../game/week/schema.ts";
import { Nickname } from "./common.ts";
import { whichContest } from "./days.ts";

export const NewCrewRequest = z.strictObject({ name: Nickname, nickname: Nickname });
export type NewCrewRequest = z.infer<typeof NewCrewRequest>;

export const InviteRequest = z.strictObject({ invite: z.string().max(200) });
export type InviteRequest = z.infer<typeof InviteRequest>;

export const NicknameRequest = z.strictObject({ nickname: Nickname });
export type NicknameRequest = z.infer<typeof NicknameRequest>;

export const JoinRequest = InviteRequest.extend(NicknameRequest.shape);
export type JoinRequest = z.infer<typeof JoinRequest>;

export const CrewCard = z.object({
  crewId: z.string(),
  name: z.string(),
  members: z.int(),
  /** The reader's own. Null if they are not a member. */
  nickname: z.string().nullable(),
});
export type CrewCard = z.infer<typeof CrewCard>;

export const CrewList = z.object({ crews: z.array(CrewCard) });
export type CrewList = z.infer<typeof CrewList>;

export const CrewQuery = z.object({
  ...whichContest,
  /** The reader's own today. The UTC date if left out. */
  date: PuzzleDate.optional(),
});

export const CrewScore = z.object({
  date: PuzzleDate,
  score: z.int(),
  /** Dollars of expected pay given up against the best rigs. Less is better. Null if it cannot be worked out. */
  givenUp: z.number().nullable(),
});
export type CrewScore = z.infer<typeof CrewScore>;

/** Equal figures share a rank. Members who have not played are left out. */
export const CrewRanking = z.array(
  z.object({ memberId: z.string(), rank: z.int(), value: z.number(), played: z.int() }),
);
export type CrewRanking = z.infer<typeof CrewRanking>;

/** By score, `value` is the total, highest first. By skill, it is the mean given up, lowest first. */
const CrewTables = z.object({ byScore: CrewRanking, bySkill: CrewRanking });

export const CrewBoard = z.object({
  crewId: z.string(),
  name: z.string(),
  /** The secret part of the joining link. It changes whenever a member is removed. */
  invite: z.string(),
  /** The path of that link. What comes before its "#" shows the crew's name in a chat, and lets nobody in. */
  invitePath: z.string(),
  date: PuzzleDate,
  members: z.array(
    z.object({
      memberId: z.string(),
      nickname: z.string(),
      you: z.boolean(),
      /** The longest-standing member, who may remove others. */
      skipper: z.boolean(),
      /** For the seven dates that end on `date`. */
      scores: z.array(CrewScore),
    }),
  ),
  today: CrewTables,
  week: CrewTables,
});
export type CrewBoard = z.infer<typeof CrewBoard>;
