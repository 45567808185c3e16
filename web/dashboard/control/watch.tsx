import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Replay } from "../../../shared/api/runs.ts";
import { api } from "../../base/api/client.ts";
import { ActionBar, Button, LinkButton } from "../../base/ui/button.tsx";
import { Frame } from "../../base/ui/frame.tsx";
import { ReplayPlayer } from "../../others/replay/player.tsx";
import type { ReadSteps } from "../../others/replay/steps.ts";
import { ScoreSheet } from "../../week/result/score-sheet.tsx";
import { asAdmin, timeInWords, useAdmin } from "./desk.ts";
import { Strike } from "./entries.tsx";
import { Shown } from "./parts.tsx";

const replayRoutes = api.control.replays[":id"];

/** Any replay, in the game's own screens, whether or not its date has closed. */
export function Watch({ token, id }: { token: string; id: string }): VNode {
  const [isWatching, setWatching] = useState(false);
  const fetched = useAdmin<Replay>(token, id, (options) => replayRoutes.$get({ param: { id } }, options));
  const replay = fetched.result?.ok ? fetched.result.value : null;
  const readSteps: ReadSteps = (parts) =>
    asAdmin(token, (options) => replayRoutes.steps.$get(parts, options));
  if (replay && isWatching) {
    return <ReplayPlayer replay={replay} readSteps={readSteps} onClose={() => setWatching(false)} />;
  }
  return (
    <Frame title="Control: a replay">
      <Shown of={fetched}>
        {({ name, bot, score, ranked, struck, finishedAt, view, aside }) => (
          <>
            <div class="card control-line">
              <div>
                <b>{name}</b>
                {bot && ", a bot"} {struck && <b class="bad">Struck</b>}
                <p class="small soft">Finished {timeInWords(finishedAt)}</p>
              </div>
              {(ranked || struck) && (
                <Strike
                  token={token}
                  entry={{ name, score, replayId: id, struck: Boolean(struck) }}
                  onDone={fetched.reload}
                />
              )}
            </div>
            {view.summary && <ScoreSheet view={view} summary={view.summary} review={null} isAside={aside} />}
          </>
        )}
      </Shown>
      <ActionBar>
        <LinkButton href="/dashboard/control?tab=entries">Back</LinkButton>
        {replay && (
          <Button kind="primary" onClick={() => setWatching(true)}>
            Watch it
          </Button>
        )}
      </ActionBar>
    </Frame>
  );
}
