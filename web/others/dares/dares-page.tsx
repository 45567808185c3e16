import "./dares.css";
import type { VNode } from "preact";
import type { DareList } from "../../../shared/api/dares.ts";
import { dollars } from "../../../shared/core/words.ts";
import { api, useApi } from "../../base/api/client.ts";
import { ActionBar, LinkButton } from "../../base/ui/button.tsx";
import { Frame } from "../../base/ui/frame.tsx";
import { Reply } from "../../base/ui/request.tsx";
import { Sheet } from "../../base/ui/sheet.tsx";
import { answersTo } from "../../week/result/dare-news.tsx";
import { titleOf } from "./showdown.tsx";

function List({ dares }: DareList): VNode {
  return (
    <ul class="plain stack">
      {dares.map((dare) => (
        <li key={dare.dareId}>
          <a class="card dare-link" href={`/dare/${dare.dareId}`}>
            <b class="display">{titleOf(dare)}</b>{" "}
            {dare.sent
              ? `You made ${dollars(dare.score)}. ${answersTo(dare)}`
              : `${dare.name} made ${dollars(dare.score)}, and you made ${dollars(dare.yourScore)}.`}
          </a>
        </li>
      ))}
    </ul>
  );
}

export function DaresPage(): VNode {
  return (
    <Frame title="Dares">
      <Sheet>
        <h1>Dares</h1>
        <p>
          Finish a Callout, a week or any seed, and press Dare. The link says what you made and nothing of
          how. Once your friend has played, you each see both rigs in the same storm.
        </p>
      </Sheet>
      <Reply to={useApi(api.me.dares.$get, {})}>{(listed) => <List {...listed} />}</Reply>
      <ActionBar>
        <LinkButton kind="primary" href="/">
          Today's Callout
        </LinkButton>
      </ActionBar>
    </Frame>
  );
}
