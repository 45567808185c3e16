import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { DayInfo } from "../../shared/api/days.ts";
import type { Me } from "../../shared/api/players.ts";
import type { Refusal, Result } from "../../shared/core/result.ts";
import { api, ask } from "../base/api/client.ts";
import { serverNow } from "../base/api/today.ts";
import { LinkButton } from "../base/ui/button.tsx";
import { dateInWords } from "../base/ui/dates.ts";
import { Frame } from "../base/ui/frame.tsx";
import { Loading, Problem } from "../base/ui/waiting.tsx";

interface CannotOpenProps {
  title: string;
  problem: Refusal;
  onRetry: () => void;
}

/** The two clocks are a moment apart. */
const AFTER_CLOSE_MS = 1000;

function Today(): VNode {
  return (
    <LinkButton kind="primary" href="/week">
      Play today's week
    </LinkButton>
  );
}

/** In its last two hours a date takes no new runs, and is not yet practice. */
function Closing({
  date,
  closesAt,
  onClose,
}: {
  date: string;
  closesAt: number;
  onClose: () => void;
}): VNode {
  useEffect(() => {
    const timer = serverNow().then((now) =>
      setTimeout(onClose, Math.max(0, closesAt - now) + AFTER_CLOSE_MS),
    );
    return () => void timer.then(clearTimeout);
  }, [closesAt]);
  const time = new Date(closesAt).toLocaleTimeString([], { hour: "numeric", minute: "2-digit" });
  return (
    <Problem
      title="Just missed it"
      message={`The daily of ${dateInWords(date)} takes no new starters while the last ones finish. It opens to everyone, right here, at ${time} your time.`}
    >
      <Today />
      <LinkButton href={`/board/${date}`}>See its board</LinkButton>
    </Problem>
  );
}

/** The way in is the daily that the link is about, which may not be the reader's today. */
function NoPeeking({ date, problem, onRetry }: Omit<CannotOpenProps, "title"> & { date: string }): VNode {
  const [known, setKnown] = useState<[Result<DayInfo>, Result<Me>] | null>(null);
  useEffect(() => {
    // Nobody is made a player for looking.
    void Promise.all([ask(api.days[":date"].$get, { param: { date } }), ask(api.me.$get, {})]).then(setKnown);
  }, [problem]);
  if (!known) return <Loading />;
  const [day, me] = known;
  const { mode = "daily" } = problem;
  const isCallout = mode === "callout";
  const isBegun = me.ok && me.value.runs.some((run) => run.mode === mode && run.date === date && !run.aside);
  if (day.ok && !day.value.takesNewRuns && !isBegun)
    return <Closing date={date} closesAt={day.value.closesAt} onClose={onRetry} />;
  return (
    <Problem
      title="No peeking"
      message={`That would give away the ${isCallout ? "Callout" : "daily"} of ${dateInWords(date)}, which is still open. Play it first.`}
    >
      <LinkButton kind="primary" href={`/${isCallout ? "c" : "d"}/${date}`}>
        Play that {isCallout ? "Callout" : "week"}
      </LinkButton>
    </Problem>
  );
}

/** Why a week or a replay did not open, and the way on. */
export function CannotOpen({ title, problem, onRetry }: CannotOpenProps): VNode {
  return (
    <Frame title={problem.date ? "Not yet" : title}>
      {problem.date ? (
        <NoPeeking date={problem.date} problem={problem} onRetry={onRetry} />
      ) : (
        <Problem title={title} message={problem.message} onRetry={onRetry}>
          <Today />
        </Problem>
      )}
    </Frame>
  );
}
