import { LIMITS } from "../../shared/api/common.ts";
import type { CrewNames } from "../../shared/api/control.ts";
import type { CrewBoard, CrewCard, CrewScore } from "../../shared/api/crews.ts";
import type { ContestMode } from "../../shared/api/days.ts";
import { isSameName } from "../../shared/api/names.ts";
import { ok, type Refused, type Result, refuse } from "../../shared/core/result.ts";
import { ID_PATTERN, inviteTag, newId, newSecret } from "../codes.ts";
import type { HasHost } from "../host.ts";
import { mayExist } from "../host.ts";
import { askObject } from "../objects.ts";
import type { Settings } from "../settings.ts";
import { Rewindable } from "../storage/rewind.ts";
import { jsonRows, migrate, NEWER_STORAGE, okJson, storageVersion } from "../storage/tables.ts";
import { crewNames, isBarred, masked, withBar } from "./hidden.ts";
import { crewBoard, crewCard, type Member, type Roll, withoutScore, withScore } from "./roll.ts";

// Fifty members with twenty scores each fit in one row, so that any change is one write.
const MIGRATIONS = ["CREATE TABLE roll (json TEXT NOT NULL)"];

/** A stranger gets the same answer for a crew that exists as for one that does not. */
export const CREW_NOT_FOUND: Refused = refuse(
  "crew-not-found",
  "No such crew, or the link is out of date. Ask a member for a new one.",
);

export const MEMBER_NOT_FOUND: Refused = refuse("member-not-found", "They are not in this crew.");

function nicknameRefusal(roll: Roll, nickname: string): Refused | null {
  if (isBarred(roll, nickname))
    return refuse("nickname-hidden", "That name has been hidden in this crew. Try another.");
  const isTaken = roll.members.some((other) => isSameName(other.nickname, nickname));
  return isTaken ? refuse("nickname-taken", "Someone in this crew already goes by that. Try another.") : null;
}

export interface Recruit {
  playerId: string;
  bot: boolean;
  nickname: string;
}

function newMember({ playerId, nickname }: Recruit): Member {
  return { playerId, memberId: newId(), nickname, scores: [] };
}

/** A private board. Its callers have checked the player's token, so a player id here is a proven one. */
export class Crew extends Rewindable<Settings> {
  found(crewId: string, name: string, skipper: Recruit): Result<null> {
    if (storageVersion(this.ctx.storage.sql) > 0) return this.asMember(skipper.playerId, () => ok(null));
    migrate(this.ctx.storage, MIGRATIONS);
    return this.save({
      crewId,
      name,
      inviteSecret: newSecret(),
      bots: skipper.bot,
      members: [newMember(skipper)],
    });
  }

  preview(inviteSecret: string): Result<string> {
    return this.asInvited(inviteSecret, (roll) => okJson<CrewCard>(crewCard(masked(roll))));
  }

  /** For the preview of an invite's link. */
  billing(tag: string): Result<CrewCard> {
    return this.open((roll) =>
      inviteTag(roll.inviteSecret) === tag ? ok(crewCard(masked(roll))) : CREW_NOT_FOUND,
    );
  }

  /** Joining again changes nothing. */
  join(inviteSecret: string, recruit: Recruit): Result<null> {
    return this.asInvited(inviteSecret, (roll) => {
      if (roll.members.some(({ playerId }) => playerId === recruit.playerId)) return ok(null);
      if (roll.bots !== recruit.bot) return refuse("bots-rank-apart", "Bots and people cannot share a crew.");
      if (roll.members.length >= LIMITS.crewMembers) {
        return refuse("crew-full", `This crew already has its ${LIMITS.crewMembers} members.`);
      }
      return (
        nicknameRefusal(roll, recruit.nickname) ??
        this.save({ ...roll, members: [...roll.members, newMember(recruit)] })
      );
    });
  }

  card(playerId: string): Result<string> {
    return this.asMember(playerId, (roll) => okJson<CrewCard>(crewCard(masked(roll), playerId)));
  }

  board(
    playerId: string,
    date: string,
    mode: ContestMode = "daily",
    voidDates: string[] = [],
  ): Result<string> {
    return this.asMember(playerId, (roll) =>
      okJson<CrewBoard>(crewBoard(masked(roll), playerId, { date, mode }, voidDates)),
    );
  }

  /** Members who already share a nickname may keep it. */
  rename(playerId: string, nickname: string): Result<null> {
    return this.asMember(playerId, (roll, caller) => {
      const isKept = isSameName(caller.nickname, nickname) && !isBarred(roll, nickname);
      const taken = isKept ? null : nicknameRefusal(roll, nickname);
      return taken ?? this.changeMember(playerId, (member) => ({ ...member, nickname }));
    });
  }

  /** A late score cannot bring back someone who has left, since only a member's is taken. */
  enter(playerId: string, score: CrewScore, mode: ContestMode = "daily"): Result<null> {
    return this.changeMember(playerId, (member) => withScore(member, score, mode));
  }

  /** For a score that the operator has struck. */
  withdraw(playerId: string, date: string, mode: ContestMode): Result<null> {
    return this.changeMember(playerId, (member) => withoutScore(member, date, mode));
  }

  /** This and the next two are the operator's. */
  names(): Result<string> {
    return this.open((roll) => okJson<CrewNames>(crewNames(roll)));
  }

  hideName(isNameHidden: boolean): Result<null> {
    return this.open((roll) => this.save({ ...roll, isNameHidden }));
  }

  hideNickname(memberId: string, isHidden: boolean): Result<null> {
    return this.open((roll) => {
      const member = roll.members.find((candidate) => candidate.memberId === memberId);
      return member ? this.save(withBar(roll, member.nickname, isHidden)) : MEMBER_NOT_FOUND;
    });
  }

  /** Anyone may remove themselves, as "me". Removing another changes the invite, so that they stay out. */
  remove(playerId: string, memberId: string): Result<null> {
    return this.asMember(playerId, (roll, caller) => {
      const leaver = memberId === "me" ? caller : roll.members.find((member) => member.memberId === memberId);
      if (!leaver) return MEMBER_NOT_FOUND;
      const members = roll.members.filter((member) => member !== leaver);
      if (leaver === caller) return this.save({ ...roll, members });
      if (caller !== roll.members[0])
        return refuse("not-the-skipper", "Only the skipper can remove a member.");
      return this.save({ ...roll, members, inviteSecret: newSecret() });
    });
  }

  private open<Value>(work: (roll: Roll) => Result<Value>): Result<Value> {
    const { storage } = this.ctx;
    if (storageVersion(storage.sql) === 0) return CREW_NOT_FOUND;
    if (!migrate(storage, MIGRATIONS)) return NEWER_STORAGE;
    const [roll] = jsonRows<Roll>(storage.sql, "SELECT json FROM roll");
    return roll ? work(roll) : CREW_NOT_FOUND;
  }

  private asInvited<Value>(inviteSecret: string, work: (roll: Roll) => Result<Value>): Result<Value> {
    return this.open((roll) => (roll.inviteSecret === inviteSecret ? work(roll) : CREW_NOT_FOUND));
  }

  private asMember<Value>(
    playerId: string,
    work: (roll: Roll, member: Member) => Result<Value>,
  ): Result<Value> {
    return this.open((roll) => {
      const member = roll.members.find((candidate) => candidate.playerId === playerId);
      return member ? work(roll, member) : CREW_NOT_FOUND;
    });
  }

  private changeMember(playerId: string, change: (member: Member) => Member): Result<null> {
    return this.asMember(playerId, (roll, member) =>
      this.save({
        ...roll,
        members: roll.members.map((other) => (other === member ? change(member) : other)),
      }),
    );
  }

  /** A crew ends with its last member, and leaves nothing behind. */
  private save(roll: Roll): Result<null> {
    const { storage } = this.ctx;
    if (roll.members.length === 0) this.ctx.blockConcurrencyWhile(() => storage.deleteAll());
    else storage.sql.exec("REPLACE INTO roll (rowid, json) VALUES (1, ?)", JSON.stringify(roll));
    return ok(null);
  }
}

export interface HasCrews extends HasHost {
  CREW: DurableObjectNamespace<Crew>;
}

export function askCrew<Value>(
  env: HasCrews,
  crewId: string,
  call: (crew: DurableObjectStub<Crew>) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  return askObject(`crew ${crewId}`, () => call(env.CREW.getByName(crewId)));
}

/** For a crew's id or an invite that a stranger may have made up. */
export async function askKnownCrew<Value>(
  env: HasCrews,
  crewId: string,
  call: (crew: DurableObjectStub<Crew>) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  const isKnown = ID_PATTERN.test(crewId) && (await mayExist(env, "Crew", env.CREW.idFromName(crewId)));
  return isKnown ? askCrew(env, crewId, call) : CREW_NOT_FOUND;
}
