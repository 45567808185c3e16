import type { CrewNames } from "../../shared/api/control.ts";
import { lookOf } from "../../shared/api/names.ts";
import { sha256Hex } from "../../shared/core/hash.ts";
import type { Roll } from "./roll.ts";

// Names that the operator has hidden. A nickname is barred by the hash of how it looks, so the bar outlasts its
// member, and keeps no name of someone who has left.

export function isBarred({ barred }: Roll, nickname: string): boolean {
  return barred?.includes(sha256Hex(lookOf(nickname))) ?? false;
}

export function withBar(roll: Roll, nickname: string, isOn: boolean): Roll {
  const hash = sha256Hex(lookOf(nickname));
  const others = roll.barred?.filter((other) => other !== hash) ?? [];
  return { ...roll, barred: isOn ? [...others, hash] : others };
}

/** The crew as any player sees it. It is never to be saved. */
export function masked(roll: Roll): Roll {
  const members = roll.members.map((member) =>
    isBarred(roll, member.nickname)
      ? { ...member, nickname: `Name hidden (${member.memberId.slice(0, 4)})` }
      : member,
  );
  return { ...roll, name: roll.isNameHidden ? "Name hidden" : roll.name, members };
}

export function crewNames(roll: Roll): CrewNames {
  const members = roll.members.map(({ memberId, playerId, nickname }) => ({
    memberId,
    playerId,
    nickname,
    hidden: isBarred(roll, nickname),
  }));
  return { crewId: roll.crewId, name: roll.name, hidden: roll.isNameHidden ?? false, members };
}
