import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { RunResult } from "../../../shared/api/runs.ts";
import { counted, dollars, thousands } from "../../../shared/core/words.ts";
import type { Run } from "../../../shared/game/schema.ts";
import { api, type Fetched, PASSING_FAULTS, useApi } from "../../base/api/client.ts";
import { localDate, serverNow } from "../../base/api/today.ts";
import { ActionBar, LinkButton } from "../../base/ui/button.tsx";
import { ShareButton } from "../../base/ui/share-button.tsx";
import { Sheet } from "../../base/ui/sheet.tsx";
import { forgetPractice } from "../play/run.ts";
import { Figures } from "./figures.tsx";
import { ScoreChart } from "./histogram.tsx";
import { ScoreSheet } from "./score-sheet.tsx";
import { practicePath, sharedPath, shareText, weekPath } from "./share-text.ts";

/** To the next midnight on the wall, which a clock change puts 23 or 25 hours after the last. */
function timeToMidnight(nowMs: number): string {
  const now = new Date(nowMs);
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  const seconds = Math.ceil((midnight.getTime() - nowMs) / 1000);
  return [seconds / 3600, (seconds / 60) % 60, seconds % 60]
    .map((part) => String(Math.floor(part)).padStart(2, "0"))
    .join(":");
}

/** The server's time, each second. The device's clock only measures how long it has been since asking. */
function useServerClock(): number | null {
  const [nowMs, setNowMs] = useState<number | null>(null);
  useEffect(() => {
    const aheadMs = serverNow().then((now) => now - Date.now());
    const tick = async (): Promise<void> => setNowMs((await aheadMs) + Date.now());
    const timer = setInterval(tick, 1000);
    void tick();
    return () => clearInterval(timer);
  }, []);
  return nowMs;
}

/** Counts down to the next daily, and offers it once the date that was `played` is behind the player. */
export function Countdown({ played }: { played: string }): VNode | null {
  const nowMs = useServerClock();
  if (nowMs === null) return null;
  const today = localDate(nowMs);
  if (today > played) return <LinkButton href={`/d/${today}`}>Play today's week</LinkButton>;
  return (
    <p class="card spread">
      <span class="eyebrow">Next daily in</span>
      <span class="display countdown" role="timer">
        {timeToMidnight(nowMs)}
      </span>
    </p>
  );
}

function placeInWords({ standing, ranked, aside }: RunResult): string {
  if (aside) return "The board is for the date's own week, so this one is unranked.";
  if (!ranked) return "The day had closed when you finished, so this one is unranked.";
  if (!standing) return "Your score is safe, and on its way to the board.";
  if (standing.percentile === null) return "First in. The board fills as the day goes round the world.";
  return `You beat ${standing.percentile}% of the ${counted(standing.players - 1, "other player")} so far.`;
}

/** Where a daily stands among the day's players. */
export function StandingSheet({ result, par }: { result: RunResult; par: number | null }): VNode {
  const me = useApi(api.me.$get, {}).result;
  const { standing, score } = result;
  return (
    <Sheet edge="navy">
      <Figures
        of={{
          [standing ? `Rank of ${thousands(standing.players)}` : "Rank"]: standing
            ? thousands(standing.rank)
            : "–",
          Par: par === null ? "–" : dollars(par),
          Streak: me?.ok ? me.value.streak.current : "–",
        }}
      />
      {standing && <ScoreChart bins={standing.histogram} you={score} par={par} />}
      <p>{placeInWords(result)}</p>
      {par !== null && <p class="small soft">Par is what the strong bot scored on this week.</p>}
      <LinkButton href={`/board/${result.date}`}>See the board</LinkButton>
    </Sheet>
  );
}

const ASK_AGAIN_MS = 5000;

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
  const review = useEventually(
    useApi(api.runs[":id"].review.$get, { param: { id: runId } }, { settled: true }),
  );
  if (view.kind !== "week" || !view.summary) return null;
  const isDaily = view.mode === "daily";
  const link =
    location.origin + (result ? sharedPath(weekPath(result)) : location.pathname + location.search);
  const isAside = result?.aside;
  const timing = { isClosed: run.closed, isLate: result ? !result.ranked && !isAside : run.closed, isAside };
  return (
    <>
      <div class="result">
        <ScoreSheet view={view} summary={view.summary} review={review} isAside={isAside} />
        <div class="stack">
          {isDaily && result && <StandingSheet result={result} par={review?.par ?? null} />}
          {isDaily && view.date && <Countdown played={view.date} />}
          {result && <WaysOn result={result} />}
        </div>
      </div>
      <ActionBar>
        <LinkButton href={`/review/${runId}`}>Review</LinkButton>
        <ShareButton kind="primary" text={shareText(view, review, link, timing)}>
          Share
        </ShareButton>
      </ActionBar>
    </>
  );
}
