import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { RunResult } from "../../shared/api/runs.ts";
import type { Run } from "../../shared/game/schema.ts";
import { api, type Fetched, useApi } from "../api/client.ts";
import { forgetPractice } from "../api/run.ts";
import { ShareButton } from "../share/share-button.tsx";
import { practicePath, shareText, weekPath } from "../share/text.ts";
import { ActionBar, LinkButton } from "../ui/button.tsx";
import { Countdown } from "./countdown.tsx";
import { ScoreSheet } from "./score-sheet.tsx";
import { StandingSheet } from "./standing.tsx";

const ASK_AGAIN_MS = 5000;
const PASSING_FAULTS = ["unavailable", "server-fault", "rate-limited"];

/** The score never waits on the day's board, so what does is asked for until it comes. */
function useEventually<Value>(
  { result, reload }: Fetched<Value>,
  isWhole: (value: Value) => boolean = () => true,
): Value | null {
  useEffect(() => {
    if (!result || (result.ok ? isWhole(result.value) : !PASSING_FAULTS.includes(result.error.code))) return;
    const timer = setTimeout(reload, ASK_AGAIN_MS);
    return () => clearTimeout(timer);
  }, [result]);
  return result?.ok ? result.value : null;
}

function WaysOn({ result }: { result: RunResult }): VNode {
  const ways = [
    result.replayId && [`/r/${result.replayId}`, "Replay", "Watch it back, or send it on"],
    ["/crews", "Crews", "A private board with your mates"],
    ["/statistics", "Statistics", "Streaks, bests and weak nights"],
    ["/archive", "Archive", "Every daily you missed"],
    // A practice ends at its own link, which only a fresh load starts again.
    [practicePath(result, result.night), "Go again", "The same storms, unranked", "_top"],
    ["/career", "Career", "A workshop, a coast and a fleet"],
  ].filter((way) => Array.isArray(way));
  return (
    <nav class="result-ways" aria-label="What next">
      {ways.map(([href, name, note, target]) => (
        <a key={name} class="card" href={href} target={target} onClick={target ? forgetPractice : undefined}>
          <b class="display">{name}</b> <span class="small soft">{note}</span>
        </a>
      ))}
    </nav>
  );
}

/** A finished daily or practice. It goes directly inside the week's frame. */
export function ResultScreen({ run }: { run: Run }): VNode | null {
  const { runId, view } = run;
  const result = useEventually(
    useApi(api.runs[":id"].result.$get, { param: { id: runId } }),
    ({ ranked, standing }) => !ranked || !!standing,
  );
  const review = useEventually(useApi(api.runs[":id"].review.$get, { param: { id: runId } }));
  if (view.kind !== "week" || !view.summary) return null;
  const isDaily = view.mode === "daily";
  const link = location.origin + (result ? weekPath(result) : location.pathname);
  return (
    <>
      <div class="result">
        <ScoreSheet view={view} summary={view.summary} review={review} />
        <div class="stack">
          {isDaily && result && <StandingSheet result={result} par={review?.par ?? null} />}
          {isDaily && view.date && <Countdown played={view.date} />}
          {result && <WaysOn result={result} />}
        </div>
      </div>
      <ActionBar>
        <LinkButton href={`/review/${runId}`}>Review</LinkButton>
        <ShareButton kind="primary" text={shareText(view, review, link)}>
          Share
        </ShareButton>
      </ActionBar>
    </>
  );
}
