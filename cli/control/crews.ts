import type { Command } from "commander";
import type { Done } from "../../shared/api/common.ts";
import type { CrewNames } from "../../shared/api/control.ts";
import { isSameName } from "../../shared/api/names.ts";
import { pastedId } from "../../shared/api/pasted-id.ts";
import type { Client } from "../client.ts";
import { makeList } from "../output.ts";
import { CodedProblem } from "../problems.ts";
import type { RulingFlags } from "./days.ts";
import { actCommand, atTheDesk, controlPath, type DeskFlags, deskCommand } from "./desk.ts";

const WHICH_CREW = "its id, its page's link or its invite";

const marked = (name: string, hidden: boolean): string => (hidden ? `${name} (hidden)` : name);

export const crewCommand: Command = deskCommand(
  "crew",
  "show a crew's name and nicknames, as they were typed",
)
  .argument("<crew>", WHICH_CREW, pastedId)
  .action((id: string, flags: DeskFlags) =>
    atTheDesk(flags, async (admin) => {
      const reply = await admin.get<CrewNames>(controlPath`/crews/${id}`);
      const rows = reply.members.map((one) => [one.memberId, one.playerId, marked(one.nickname, one.hidden)]);
      return {
        reply,
        text: [marked(reply.name, reply.hidden), makeList(["Member", "Player", "Nickname"], rows)],
      };
    }),
  );

async function nicknamePath(admin: Client, crewId: string, named: string): Promise<string> {
  const { members } = await admin.get<CrewNames>(controlPath`/crews/${crewId}`);
  // An id comes first, since one member could take another's id as a nickname.
  const member =
    members.find(({ memberId }) => memberId === named.trim()) ??
    members.find(({ nickname }) => isSameName(nickname, named));
  if (member) return controlPath`/crews/${crewId}/members/${member.memberId}/hide`;
  throw new CodedProblem("member-not-found", "Nobody in that crew goes by that. `control crew` lists them.");
}

export const hideCommand: Command = actCommand(
  "hide",
  "hide a crew's name, or one of its nicknames",
  "the log",
)
  .argument("<crew>", WHICH_CREW, pastedId)
  .option("--nickname <name>", "hide this member's nickname instead. Their member id will do")
  .option("--undo", "show it again")
  .action((id: string, { nickname, reason, undo, ...flags }: RulingFlags & { nickname?: string }) =>
    atTheDesk(flags, async (admin) => {
      const isCrew = nickname === undefined;
      const path = isCrew ? controlPath`/crews/${id}/hide` : await nicknamePath(admin, id, nickname);
      return {
        reply: await admin.post<Done>(path, { reason, undo }),
        text: [`The ${isCrew ? "crew's name" : "nickname"} is ${undo ? "shown again" : "hidden"}.`],
      };
    }),
  );
