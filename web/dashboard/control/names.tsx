import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { CrewNames, RulingRequest } from "../../../shared/api/control.ts";
import type { Result } from "../../../shared/core/result.ts";
import { api } from "../../base/api/client.ts";
import { asAdmin, useAdmin } from "./desk.ts";
import { Act, LookUp, Shown } from "./parts.tsx";

const crewRoutes = api.control.crews[":id"];

interface NameProps {
  kind: "The crew's name" | "Nickname";
  name: string;
  hidden: boolean;
  send: (json: RulingRequest) => Promise<Result<unknown>>;
  onDone: () => void;
}

function Name({ kind, name, hidden, send, onDone }: NameProps): VNode {
  const also =
    kind === "Nickname" ? " Its owner may choose another, and nobody in this crew can take it again." : "";
  return (
    <li class="control-line">
      <div>
        <bdi>{name}</bdi> {hidden && <b class="bad">Hidden</b>}
        <p class="small soft">{kind}</p>
      </div>
      <Act
        verb={hidden ? "Show" : "Hide"}
        subject={name}
        send={(reason) => send({ reason, undo: hidden })}
        onDone={onDone}
      >
        {hidden ? "Players will see it again." : `Players will see “Name hidden” in its place.${also}`}
      </Act>
    </li>
  );
}

function CrewSheet({ token, id }: { token: string; id: string }): VNode {
  const crew = useAdmin<CrewNames>(token, id, (options) => crewRoutes.$get({ param: { id } }, options));
  return (
    <Shown of={crew}>
      {({ name, hidden, members }) => (
        <ul class="control-rows plain">
          <Name
            kind="The crew's name"
            name={name}
            hidden={hidden}
            send={(json) =>
              asAdmin(token, (options) => crewRoutes.hide.$post({ param: { id }, json }, options))
            }
            onDone={crew.reload}
          />
          {members.map(({ memberId, nickname, hidden: isHidden }) => (
            <Name
              key={memberId}
              kind="Nickname"
              name={nickname}
              hidden={isHidden}
              send={(json) =>
                asAdmin(token, (options) =>
                  crewRoutes.members[":memberId"].hide.$post({ param: { id, memberId }, json }, options),
                )
              }
              onDone={crew.reload}
            />
          ))}
        </ul>
      )}
    </Shown>
  );
}

export function Names({ token }: { token: string }): VNode {
  const [id, setId] = useState("");
  return (
    <>
      <p>Players type names only in crews, and crews are private. Ask whoever reported one for its link.</p>
      <LookUp label="A crew's link or invite" deed="Open" onId={setId} />
      {id && <CrewSheet token={token} id={id} />}
    </>
  );
}
