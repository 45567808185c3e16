import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import type { CrewCard } from "../../../shared/api/crews.ts";
import { ok, type Result } from "../../../shared/core/result.ts";
import { counted } from "../../../shared/core/words.ts";
import { api, askAsPlayer } from "../../base/api/client.ts";
import { Button, LinkButton } from "../../base/ui/button.tsx";
import { useFragment } from "../../base/ui/fragment.ts";
import { Frame } from "../../base/ui/frame.tsx";
import { useRequest } from "../../base/ui/request.tsx";
import { Sheet } from "../../base/ui/sheet.tsx";
import { Loading, Problem } from "../../base/ui/waiting.tsx";
import { Name, NameField } from "./name.tsx";

/** The crew that a link is for. Its card has a nickname if the reader is in it already. */
async function lookUp(invite: string): Promise<Result<CrewCard>> {
  const card = await askAsPlayer(api.crews.preview.$post, { json: { invite } }, { repeatable: true });
  if (!card.ok) return card;
  const mine = await askAsPlayer(api.me.crews.$get, {});
  return ok((mine.ok && mine.value.crews.find(({ crewId }) => crewId === card.value.crewId)) || card.value);
}

function Invitation({ invite, crew }: { invite: string; crew: CrewCard }): VNode {
  const { route } = useLocation();
  const [nickname, setNickname] = useState("");
  const { fault, make } = useRequest();
  const enter = (): void => route(`/crews/${crew.crewId}`, true);
  useEffect(() => {
    if (crew.nickname !== null) enter();
  }, [crew]);
  const submit = (event: Event): void => {
    event.preventDefault();
    void make(
      () => askAsPlayer(api.crews.join.$post, { json: { invite, nickname } }, { repeatable: true }),
      enter,
    );
  };
  return (
    <Sheet>
      <p class="eyebrow">You're wanted on a crew</p>
      <h1>
        <Name>{crew.name}</Name>
      </h1>
      <p>
        {counted(crew.members, "member")}, one stormy week a day, and a private board. Only the crew sees the
        name you give.
      </p>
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
  const [crew, setCrew] = useState<Result<CrewCard> | null>(null);
  useEffect(() => void lookUp(invite).then(setCrew), [invite]);
  return (
    <Frame title="Join a crew">
      {!crew && <Loading />}
      {crew?.ok && <Invitation invite={invite} crew={crew.value} />}
      {crew?.ok === false && (
        <Problem title="Can't join" message={crew.error.message}>
          <LinkButton href="/crews">Your crews</LinkButton>
        </Problem>
      )}
    </Frame>
  );
}
