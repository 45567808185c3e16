import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import type { CrewBoard } from "../../../shared/api/crews.ts";
import type { Result } from "../../../shared/core/result.ts";
import { api, askAsPlayer } from "../../base/api/client.ts";
import { Button } from "../../base/ui/button.tsx";
import { Dialog } from "../../base/ui/dialog.tsx";
import { Confirm, useRequest } from "../../base/ui/request.tsx";
import { Sheet } from "../../base/ui/sheet.tsx";
import { Name, NameField } from "./name.tsx";

type Member = CrewBoard["members"][number];

interface ChangeProps {
  crewId: string;
  member: Member;
  onClose: () => void;
}

function Rename({ crewId, member, onClose }: ChangeProps): VNode {
  const [nickname, setNickname] = useState(member.nickname);
  const { fault, make } = useRequest();
  const submit = (event: Event): void => {
    event.preventDefault();
    void make(
      () => askAsPlayer(api.crews[":id"].members.me.$patch, { param: { id: crewId }, json: { nickname } }),
      onClose,
    );
  };
  return (
    <Dialog title="Your nickname" onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <NameField label="What they call you" value={nickname} onChange={setNickname} />
        {fault}
        <Button type="submit">Save</Button>
      </form>
    </Dialog>
  );
}

function removeMember(id: string, memberId: string): Promise<Result<unknown>> {
  return askAsPlayer(api.crews[":id"].members[":memberId"].$delete, { param: { id, memberId } });
}

function Remove({ crewId, member, onClose }: ChangeProps): VNode {
  return (
    <Confirm
      title="Remove them?"
      deed="Remove them"
      call={() => removeMember(crewId, member.memberId)}
      onDone={onClose}
      onClose={onClose}
    >
      <Name>{member.nickname}</Name> comes off the board, and the crew gets a new link so that they stay off
      it.
    </Confirm>
  );
}

function Leave({ crewId, onClose }: Omit<ChangeProps, "member">): VNode {
  const { route } = useLocation();
  return (
    <Confirm
      title="Leave the crew?"
      deed="Leave the crew"
      call={() => removeMember(crewId, "me")}
      onDone={() => route("/crews", true)}
      onClose={onClose}
    >
      Your scores come off its board. You will need its link to come back, and a crew ends with its last
      member.
    </Confirm>
  );
}

export function Members({ crew, reload }: { crew: CrewBoard; reload: () => void }): VNode {
  const [chosen, setChosen] = useState<Member | null>(null);
  const [leaving, setLeaving] = useState(false);
  const isSkipper = crew.members.some(({ you, skipper }) => you && skipper);
  const Change = chosen?.you ? Rename : Remove;
  const close = (): void => {
    setChosen(null);
    reload();
  };
  return (
    <Sheet edge="navy">
      <h2>The crew</h2>
      <ul class="plain">
        {crew.members.map((member) => (
          <li key={member.memberId} class="crew-member">
            <span>
              <Name>{member.nickname}</Name> {member.skipper && <small class="soft">skipper</small>}
            </span>
            {(member.you || isSkipper) && (
              <Button kind="quiet" onClick={() => setChosen(member)}>
                {member.you ? "Rename" : "Remove"} <span class="unseen">{member.nickname}</span>
              </Button>
            )}
          </li>
        ))}
      </ul>
      <Button kind="danger" onClick={() => setLeaving(true)}>
        Leave
      </Button>
      {chosen && <Change crewId={crew.crewId} member={chosen} onClose={close} />}
      {leaving && <Leave crewId={crew.crewId} onClose={() => setLeaving(false)} />}
    </Sheet>
  );
}
