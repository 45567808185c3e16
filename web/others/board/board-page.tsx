import type { VNode } from "preact";
import type { Board, ContestMode, DayInfo } from "../../../shared/api/days.ts";
import type { RunResult } from "../../../shared/api/runs.ts";
import { FIRST_DAILY, numberedTitle, parseIsoDate } from "../../../shared/core/calendar.ts";
import { counted, dollars } from "../../../shared/core/words.ts";
import { api, useApi } from "../../base/api/client.ts";
import { useToday } from "../../base/api/today.ts";
import { ActionBar, LinkButton } from "../../base/ui/button.tsx";
import { dateInWords, daysAfter } from "../../base/ui/dates.ts";
import { Frame, type PageProps } from "../../base/ui/frame.tsx";
import { Reply } from "../../base/ui/request.tsx";
import { Sheet } from "../../base/ui/sheet.tsx";
import { Loading, Problem } from "../../base/ui/waiting.tsx";
import { ScoreChart } from "../../week/result/histogram.tsx";
import { voidInWords } from "../../week/result/void-note.tsx";
import { ContestChoice, contestIn, playPath, under } from "./contest-choice.tsx";
import { Stepper } from "./stepper.tsx";

/** The reader's own daily of a date, once they have finished it. */
function useOwnResult(date: string, mode: ContestMode): RunResult | null {
  const month = useApi(api.me.archive.$get, { query: { month: date.slice(0, 7), mode } }).result;
  const day = month?.ok ? month.value.days.find((played) => played.date === date) : undefined;
  const { result } = useApi(
    api.runs[":id"].result.$get,
    day?.runId && day.score !== null ? { param: { id: day.runId } } : null,
  );
  return result?.ok ? result.value : null;
}

function Places({ board, own, canWatch }: { board: Board; own: RunResult | null; canWatch: boolean }): VNode {
  const me = useApi(api.me.$get, {}).result;
  const isBelowTop = own?.standing && !board.top.some(({ replayId }) => replayId === own.replayId);
  const mine = { rank: own?.standing?.rank, name: me?.ok ? me.value.name : "", score: own?.score ?? 0 };
  const places = isBelowTop ? [...board.top, { ...mine, replayId: own.replayId }] : board.top;
  return (
    <ol class="places plain">
      {places.map(({ rank, name, score, replayId }) => (
        <li key={replayId} class={replayId === own?.replayId ? "you" : ""}>
          <b class="display">{rank}</b>
          <span>
            {canWatch ? <a href={`/r/${replayId}`}>{name}</a> : name}
            {replayId === own?.replayId && " (you)"}
          </span>
          <b class="display">{dollars(score)}</b>
        </li>
      ))}
    </ol>
  );
}

/** The day is null while it loads, and the stepper stays up for the next tap. */
function DayBoard({
  date,
  mode,
  day,
  today,
}: {
  date: string;
  mode: ContestMode;
  day: DayInfo | null;
  today: string;
}): VNode {
  const open = day?.open ?? true;
  const own = useOwnResult(date, mode);
  const title = mode === "callout" ? day?.callout.title : day?.title;
  const fetched = useApi(api.days[":date"].board.$get, { param: { date }, query: { mode } });
  const canWatch = own !== null || !open;
  // The standing is never cached, so a player who has just finished finds themselves on it.
  const draw = (cached: Board): VNode => {
    const board = own?.standing ?? cached;
    if (cached.voided) return <p>{voidInWords(cached.voided)}</p>;
    if (board.players === 0) return <p>{open ? "Nobody has finished yet." : "Nobody played this one."}</p>;
    return (
      <>
        <ScoreChart bins={board.histogram} you={own?.standing && own.score} />
        <p class="small soft">
          {counted(board.players, "player")}.{" "}
          {canWatch ? "Tap a name to watch how they did it." : "Replays open once you have finished it."}
        </p>
        <Places board={board} own={own} canWatch={canWatch} />
      </>
    );
  };
  return (
    <>
      <Sheet>
        <h1>The board</h1>
        <ContestChoice mode={mode} />
        <Stepper
          unit="day"
          title={dateInWords(date)}
          earlier={date > FIRST_DAILY ? under(mode, `/board/${daysAfter(date, -1)}`) : null}
          later={date < today ? under(mode, `/board/${daysAfter(date, 1)}`) : null}
        />
        {day && (
          <p>
            <b>{title ? numberedTitle(title, date) : day.catch.name}.</b> {open ? "Still open." : "Closed."}
          </p>
        )}
        {day ? <Reply to={fetched}>{draw}</Reply> : <Loading />}
      </Sheet>
      {day && <Footnotes day={day} mode={mode} isPlayed={own !== null} />}
    </>
  );
}

function Footnotes({ day, mode, isPlayed }: { day: DayInfo; mode: ContestMode; isPlayed: boolean }): VNode {
  const { date, open } = day;
  return (
    <>
      <details class="card small board-proof">
        <summary>How this board is kept honest</summary>
        <p>
          The server plays every move and works out every score. The day's seed was fixed before anyone
          played, and its SHA-256 is <code>{day.commitment}</code>.{" "}
          {day.seed ? "The seed was " : "The seed is shown here when the day closes."}
          {day.seed && <code>{day.seed}</code>}
        </p>
      </details>
      <ActionBar>
        <LinkButton kind="primary" href={playPath(mode, date)}>
          {isPlayed
            ? "Your result"
            : `${day.takesNewRuns ? "Play" : open ? "Go to" : "Practise"} this ${mode === "callout" ? "Callout" : "week"}`}
        </LinkButton>
      </ActionBar>
    </>
  );
}

export function BoardPage({ params, query }: PageProps): VNode {
  const today = useToday();
  const date = params.date ?? today;
  const day = useApi(api.days[":date"].$get, date ? { param: { date } } : null);
  const draw = (): VNode => {
    const { result, reload } = day;
    if (result && !result.ok) return <Problem message={result.error.message} onRetry={reload} />;
    if (!today || !date || parseIsoDate(date) === null) return <Loading />;
    return <DayBoard date={date} mode={contestIn(query)} day={result?.value ?? null} today={today} />;
  };
  return (
    <Frame title="The board" screen={date ?? ""}>
      {draw()}
    </Frame>
  );
}
