import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { RunResult } from "../../../shared/api/runs.ts";
import { numberedTitle } from "../../../shared/core/calendar.ts";
import type { Run } from "../../../shared/game/schema.ts";
import { api, type Fetched, PASSING_FAULTS, useApi } from "../../base/api/client.ts";
import { ActionBar, Button, LinkButton } from "../../base/ui/button.tsx";
import { lazy } from "../../base/ui/waiting.tsx";
import { forgetPractice } from "../play/run.ts";
import { isCallout } from "../strip/title.ts";
import { Countdown } from "./countdown.tsx";
import { ScoreSheet } from "./score-sheet.tsx";
import { practicePath, sharedPath, shareText, weekPath } from "./share-text.ts";
import { StandingSheet } from "./standing-sheet.tsx";

const nothing = (): null => null;
const ShareSheet = lazy(async () => (await import("./share-sheet.tsx")).ShareSheet, nothing);
const DareSheet = lazy(async () => (await import("./dare-sheet.tsx")).DareSheet, nothing);
const CrowdSheet = lazy(async () => (await import("./crowd-sheet.tsx")).CrowdSheet, nothing);

const DareNews = lazy(async () => (await import("./dare-news.tsx")).DareNews, nothing);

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

function Onward({
  href,
  eyebrow,
  title,
  children,
}: Record<"href" | "eyebrow" | "title" | "children", string>): VNode {
  return (
    <a class="card result-onward night" href={href}>
      <span class="eyebrow">{eyebrow}</span> <b class="display">{title}</b>{" "}
      <span class="small">{children}</span>
    </a>
  );
}

/** A Callout leads on to its date's week. */
function TheWeek({ date }: { date: string }): VNode {
  const day = useApi(api.days[":date"].$get, { param: { date } }, { settled: true }).result;
  const title = day?.ok && day.value.title;
  return (
    <Onward
      href={`/d/${date}`}
      eyebrow="Next: the week"
      title={title ? numberedTitle(title, date) : "Five more storms"}
    >
      Five nights on one wallet, with a record sale in the middle. Seven minutes, once you know your way.
    </Onward>
  );
}

function WaysOn({ result }: { result: RunResult }): VNode {
  const ways = [
    result.replayId && [`/r/${result.replayId}`, "Replay", "Watch it back, or send it on"],
    ["/crews", "Crews", "A private board with your mates"],
    ["/statistics", "Statistics", "Streaks, bests and weak nights"],
    [
      result.ruleset === "callout" ? "/archive?mode=callout" : "/archive",
      "Archive",
      "Every daily you missed",
    ],
    // A practice ends at its own link, which only a fresh load starts again.
    [practicePath(result, result.night), "Go again", "The same weather, unranked", "_top"],
    ["/dares", "Dares", "Who has answered yours"],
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

/** A finished Callout, daily or practice. It goes directly inside the week's frame. */
export function ResultScreen({ run }: { run: Run }): VNode | null {
  const { runId, view } = run;
  const [sheet, setSheet] = useState<"share" | "dare" | null>(null);
  const result = useEventually(
    useApi(api.runs[":id"].result.$get, { param: { id: runId } }),
    ({ ranked, standing }) => !ranked || !!standing,
  );
  const review = useEventually(
    useApi(api.runs[":id"].review.$get, { param: { id: runId }, query: {} }, { settled: true }),
  );
  if (view.kind !== "week" || !view.summary) return null;
  const { mode, date } = view;
  const link =
    location.origin + (result ? sharedPath(weekPath(result)) : location.pathname + location.search);
  const isAside = result?.aside;
  const timing = {
    isClosed: run.closed,
    isLate: result ? !(result.ranked || isAside || result.voided || result.struck) : run.closed,
    isAside,
  };
  const calloutDate = isCallout(view) && date;
  const close = (): void => setSheet(null);
  return (
    <>
      {isCallout(view) && <DareNews />}
      <div class="result">
        <ScoreSheet view={view} summary={view.summary} review={review} isAside={isAside} />
        <div class="stack">
          {calloutDate && <TheWeek date={calloutDate} />}
          {result?.night === null && <StandingSheet result={result} par={review?.par ?? null} />}
          {calloutDate && result && review?.nights[0] && (
            <CrowdSheet result={result} review={review.nights[0]} />
          )}
          {!isCallout(view) && (
            <Onward href="/career" eyebrow="Next: the career" title="A van of your own">
              Keep what you make. Build up a workshop, work the coast, and run freight to the planets.
            </Onward>
          )}
          {mode !== "practice" && date && <Countdown played={date} isCallout={isCallout(view)} />}
          {result && <WaysOn result={result} />}
        </div>
      </div>
      <ActionBar>
        <LinkButton href={`/review/${runId}`}>Review</LinkButton>
        <Button onClick={() => setSheet("dare")}>Dare</Button>
        <Button kind="primary" onClick={() => setSheet("share")}>
          Share
        </Button>
      </ActionBar>
      {sheet === "dare" && <DareSheet runId={runId} onClose={close} />}
      {sheet === "share" && (
        <ShareSheet
          view={view}
          review={review}
          link={link}
          text={shareText(view, review, link, timing)}
          onClose={close}
        />
      )}
    </>
  );
}
