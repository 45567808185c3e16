import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso/router";
import type { CrewList } from "../../../shared/api/crews.ts";
import { counted } from "../../../shared/core/words.ts";
import { api, askAsPlayer, useApi } from "../../base/api/client.ts";
import { Button } from "../../base/ui/button.tsx";
import { Frame } from "../../base/ui/frame.tsx";
import { Reply, useRequest } from "../../base/ui/request.tsx";
import { Sheet } from "../../base/ui/sheet.tsx";
import { Name, NameField } from "./name.tsx";

function NewCrew(): VNode {
  const { route } = useLocation();
  const [name, setName] = useState("");
  const [nickname, setNickname] = useState("");
  const { fault, make } = useRequest();
  const submit = (event: Event): void => {
    event.preventDefault();
    void make(
      () => askAsPlayer(api.crews.$post, { json: { name, nickname } }),
      ({ crewId }) => route(`/crews/${crewId}`),
    );
  };
  return (
    <Sheet edge="navy">
      <h2>Start a crew</h2>
      <form class="stack" onSubmit={submit}>
        <NameField label="The crew's name" value={name} onChange={setName} />
        <NameField label="What they call you" value={nickname} onChange={setNickname} />
        {fault}
        <Button kind="primary" type="submit">
          Start the crew
        </Button>
      </form>
    </Sheet>
  );
}

function Crews({ crews }: CrewList): VNode {
  return (
    <>
      <Sheet>
        <h1>Crews</h1>
        <p>A private board for up to 50 of you, by score and by skill. To join one, open its link.</p>
      </Sheet>
      {crews.map(({ crewId, name, members }) => (
        <a key={crewId} class="card crew-link" href={`/crews/${crewId}`}>
          <b class="display">
            <Name>{name}</Name>
          </b>{" "}
          <span class="small soft">{counted(members, "member")}</span>
        </a>
      ))}
      <NewCrew />
    </>
  );
}

export function CrewsPage(): VNode {
  return (
    <Frame title="Crews">
      <Reply to={useApi(api.me.crews.$get, {})}>{(list) => <Crews {...list} />}</Reply>
    </Frame>
  );
}
