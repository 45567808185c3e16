import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import type { CrewCard } from "../../../shared/api/crews.ts";
import type { Me } from "../../../shared/api/players.ts";
import { ok, type Result } from "../../../shared/core/result.ts";
import { counted } from "../../../shared/core/words.ts";
import { recoverPath } from "../../base/api/changing-player.ts";
import { api, ask, askAsPlayer } from "../../base/api/client.ts";
import { Button, LinkButton } from "../../base/ui/button.tsx";
import { useFragment } from "../../base/ui/fragment.ts";
import { Frame } from "../../base/ui/frame.tsx";
import { NewPlayerNote } from "../../base/ui/new-player-note.tsx";
import { useRequest } from "../../base/ui/request.tsx";
import { Sheet } from "../../base/ui/sheet.tsx";
import { Loading, Problem } from "../../base/ui/waiting.tsx";
import { Name, NameField } from "./name.tsx";

interface Invited {
  /** It has a nickname if the reader is in it already. */
  crew: CrewCard;
  /** Null in a browser with no player. */
  me: Me | null;
}

/** Opening an invite makes no player. Accepting it does. */
async function lookUp(invite: string): Promise<Result<Invited>> {
  const card = await ask(api.crews.preview.$post, { json: { invite } });
  if (!card.ok) return card;
  const session = await ask(api.session.$get, {});
  if (!session.ok) return session;
  if (!session.value.playerId) return ok({ crew: card.value, me: null });
  const [me, mine] = await Promise.all([askAsPlayer(api.me.$get, {}), askAsPlayer(api.me.crews.$get, {})]);
  if (!me.ok) return me;
  const joined = mine.ok && mine.value.crews.find(({ crewId }) => crewId === card.value.crewId);
  return ok({ crew: joined || card.value, me: me.value });
}

function Invitation({ invite, crew, me }: Invited & { invite: string }): VNode {
  const { route } = useLocation();
  const [nickname, setNickname] = useState("");
  const { fault, make } = useRequest();
  const enter = (): void => route(`/crews/${crew.crewId}`, true);
  useEffect(() => {
    if (crew.nickname !== null) enter();
  }, [crew]);
  const submit = (event: Event): void => {
    event.preventDefault();
    void make(() => askAsPlayer(api.crews.join.$post, { json: { invite, nickname } }), enter);
  };
  return (
    <Sheet>
      <p class="eyebrow">You're wanted on a crew</p>
      <h1>
        <Name>{crew.name}</Name>
      </h1>
      <p>
        {counted(crew.members, "member")}, a new storm every day, and a private board. Only the crew sees the
        name you give.
      </p>
      {me ? (
        <p class="small">
          You're joining as <b>{me.name}</b>. Not your usual player?{" "}
          <a href={recoverPath()}>Use your recovery code</a>.
        </p>
      ) : (
        <NewPlayerNote>Joining in this browser makes a new player.</NewPlayerNote>
      )}
      <form class="stack" onSubmit={submit}>
        <NameField label="What they call you" value={nickname} onChange={setNickname} />
        {fault}
        <Button kind="primary" type="submit">
          Join the crew
        </Button>
      </form>
    </Sheet>
  );
}

export function JoinPage(): VNode {
  const invite = useFragment();
  const [crew, setCrew] = useState<Result<Invited> | null>(null);
  useEffect(() => void lookUp(invite).then(setCrew), [invite]);
  return (
    <Frame title="Join a crew">
      {!crew && <Loading />}
      {crew?.ok && <Invitation invite={invite} {...crew.value} />}
      {crew?.ok === false && (
        <Problem title="Can't join" message={crew.error.message}>
          <LinkButton href="/crews">Your crews</LinkButton>
        </Problem>
      )}
    </Frame>
  );
}
