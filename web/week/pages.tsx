import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import type { StartRequest } from "../../shared/api/runs.ts";
import type { RulesetId } from "../../shared/game/week/schema.ts";
import { UNFINISHED_DAILY } from "../base/api/player.ts";
import { useToday } from "../base/api/today.ts";
import { recall, remember } from "../base/remembered.ts";
import { LinkButton } from "../base/ui/button.tsx";
import { dateInWords } from "../base/ui/dates.ts";
import { Frame, type PageProps } from "../base/ui/frame.tsx";
import { Loading, lazy } from "../base/ui/waiting.tsx";
import { useRun } from "./play/run.ts";
import { WeekScreen } from "./play/week-screen.tsx";
import { VoidNote } from "./result/void-note.tsx";

const ResultScreen = lazy(async () => (await import("./result/result-screen.tsx")).ResultScreen);
const CannotOpen = lazy(async () => (await import("./cannot-open.tsx")).CannotOpen);
const LinkNotes = lazy(
  async () => (await import("./link-notes.tsx")).LinkNotes,
  () => null,
);

function Opening(): VNode {
  return (
    <Frame title="Loading">
      <Loading>Loading the van…</Loading>
    </Frame>
  );
}

/** Midnight takes `/` on to the new day, so a week left in the middle is offered by its own link. */
function Unfinished({ today }: { today: string }): VNode | null {
  const date = recall(UNFINISHED_DAILY, today);
  if (date >= today) return null;
  return <LinkButton href={`/d/${date}`}>Finish your week of {dateInWords(date)}</LinkButton>;
}

interface PlayProps {
  request: StartRequest;
  notice?: VNode | undefined;
  /** Shown in place of the result. */
  ending?: VNode;
}

export function Play({ request, notice, ending }: PlayProps): VNode {
  const { run, problem, send, retry } = useRun(request);
  const dailyDate = request.mode === "daily" ? request.date : null;
  const ruleset = request.mode === "callout" ? request.mode : "ruleset" in request && request.ruleset;
  useEffect(() => {
    if (dailyDate && !ruleset && run?.revision) remember(UNFINISHED_DAILY, run.finished ? null : dailyDate);
  }, [run]);

  if (problem?.code === "day-closed" && "date" in request) {
    const practice = { mode: "practice", date: request.date, ...(ruleset && { ruleset }) } as const;
    return <Play request={practice} notice={ending && notice} ending={ending} />;
  }
  if (problem)
    return (
      <CannotOpen
        title={`Can't start that ${ruleset === "callout" ? "Callout" : "week"}`}
        problem={problem}
        onRetry={retry}
      />
    );
  if (run?.view.kind !== "week") return <Opening />;
  return (
    <WeekScreen
      key={run.runId}
      runId={run.runId}
      view={run.view}
      send={send}
      isClosed={run.closed}
      isAside={run.aside}
      notice={
        <>
          {run.view.date && <VoidNote date={run.view.date} />}
          {notice ?? <LinkNotes request={request} isClosed={run.closed} isAside={run.aside} />}
        </>
      }
      done={run.finished && (ending ?? <ResultScreen run={run} />)}
    />
  );
}

/** `?ruleset=classic` deals release 1.0.0's week. */
function rulesetIn({ ruleset }: PageProps["query"]): { ruleset?: "classic" | "standard" } {
  // The server checks the name, and says what it may be.
  return ruleset ? { ruleset: ruleset as "classic" } : {};
}

/** Release 1.0.0's links that name a ruleset are to a week. */
export function HomePage(props: PageProps): VNode {
  const date = useToday();
  if (props.query.ruleset) return <TodayPage {...props} />;
  return date ? (
    <Play request={{ mode: "callout", date }} notice={<Unfinished today={date} />} />
  ) : (
    <Opening />
  );
}

export function CalloutPage({ params }: PageProps): VNode {
  return <Play request={{ mode: "callout", date: params.date ?? "" }} />;
}

export function TodayPage({ query }: PageProps): VNode {
  const date = useToday();
  if (!date) return <Opening />;
  const request: StartRequest = { mode: "daily", date, ...rulesetIn(query) };
  return <Play request={request} notice={query.ruleset ? undefined : <Unfinished today={date} />} />;
}

export function ClassicPage({ params }: PageProps): VNode {
  return <TodayPage params={params} query={{ ruleset: "classic" }} />;
}

export function DatePage({ params, query }: PageProps): VNode {
  return <Play request={{ mode: "daily", date: params.date ?? "", ...rulesetIn(query) }} />;
}

/** `?night=3` plays that night alone. */
function practiceIn(query: PageProps["query"]): { mode: "practice"; night?: number; ruleset?: RulesetId } {
  return { mode: "practice", ...(query.night && { night: Number(query.night) }), ...rulesetIn(query) };
}

export function PractiseDatePage({ params, query }: PageProps): VNode {
  return <Play request={{ ...practiceIn(query), date: params.date ?? "" }} />;
}

export function SeedPage({ params, query }: PageProps): VNode {
  return <Play request={{ ...practiceIn(query), seed: params.seed ?? query.seed ?? "" }} />;
}
