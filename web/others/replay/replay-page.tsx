import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Replay } from "../../../shared/api/runs.ts";
import type { Result } from "../../../shared/core/result.ts";
import { dollars } from "../../../shared/core/words.ts";
import { api, ask, linkTo } from "../../base/api/client.ts";
import { ActionBar, Button, LinkButton } from "../../base/ui/button.tsx";
import { Frame, type PageProps } from "../../base/ui/frame.tsx";
import { ShareButton } from "../../base/ui/share-button.tsx";
import { Loading } from "../../base/ui/waiting.tsx";
import { CannotOpen } from "../../week/cannot-open.tsx";
import { ScoreSheet } from "../../week/result/score-sheet.tsx";
import { weekPath } from "../../week/result/share-text.ts";
import { ReplayPlayer } from "./player.tsx";

function Download({ replay }: { replay: Replay }): VNode | null {
  if (replay.mode === "career") return null;
  if (!replay.downloadable) {
    return (
      <p class="small soft">The file holds the seed, so it can be downloaded once the day has closed.</p>
    );
  }
  return (
    <>
      <a
        class="button"
        href={linkTo(api.replays[":id"].file.$path({ param: { id: replay.replayId } }))}
        download
      >
        Download the file
      </a>
      <p class="small soft">
        Anyone can check its score offline with <code>second-wind verify FILE</code>.
      </p>
    </>
  );
}

function Cover({ replay }: { replay: Replay }): VNode {
  const [watching, setWatching] = useState(false);
  const { name, bot, view, score, replayId } = replay;
  if (watching) return <ReplayPlayer replay={replay} onClose={() => setWatching(false)} />;
  const what = replay.ruleset === "callout" ? "Callout" : "week";
  const text = `${name} made ${dollars(score)} in Second Wind. Watch the ${what}:\n${location.origin}/r/${replayId}`;
  return (
    <Frame title={`${name}'s ${what}`}>
      <p class="card">
        <span class="eyebrow">Replay</span> <b>{name}</b>
        {bot && ", a bot"}
      </p>
      {view.summary && <ScoreSheet view={view} summary={view.summary} review={null} isAside={replay.aside} />}
      {replay.mode !== "career" && <LinkButton href={weekPath(replay)}>Go to this {what}</LinkButton>}
      <Download replay={replay} />
      <ActionBar>
        <ShareButton text={text}>Share</ShareButton>
        <Button kind="primary" onClick={() => setWatching(true)}>
          Watch it
        </Button>
      </ActionBar>
    </Frame>
  );
}

/** Watching needs no player, so none is made for a visitor. */
export function ReplayPage({ params }: PageProps): VNode {
  const id = params.replayId ?? "";
  const [replay, setReplay] = useState<Result<Replay> | null>(null);
  const load = (): void => void ask(api.replays[":id"].$get, { param: { id } }).then(setReplay);
  useEffect(load, [id]);
  if (replay?.ok) return <Cover key={replay.value.replayId} replay={replay.value} />;
  if (replay) return <CannotOpen title="No replay" problem={replay.error} onRetry={load} />;
  return (
    <Frame title="Replay">
      <Loading />
    </Frame>
  );
}
