import type { LogLine } from "../../shared/analysis/rerun.ts";
import type { RunListing, RunOrigin } from "../../shared/api/runs.ts";
import type { ViewCache } from "../../shared/game/career/view.ts";
import { upgrade } from "../../shared/game/migrations.ts";
import { moves, view } from "../../shared/game/play.ts";
import type { Action, GameState, Run } from "../../shared/game/schema.ts";
import type { RulesetId } from "../../shared/game/week/schema.ts";
import type { Contest } from "../day/spoilers.ts";
import { hasClosed } from "../day/window.ts";
import type { Edition } from "../frozen-week.ts";

declare const BUILD_ID: string;

/** Vite writes it in, and it differs with each build. */
export function thisBuild(): string {
  return BUILD_ID;
}

/** A run's row, less its long columns. */
export type RunHead = Omit<RunOrigin, "aside"> & {
  /** 1 if its ruleset is not the one that would have been dealt unasked. */
  aside: number;
  runId: string;
  /** For a dated week, the commitment of the Day that dealt it. */
  weekKey: string | null;
  /** In a career, when its current week started. */
  startedAt: number;
  updatedAt: number;
  revision: number;
  /** How many actions this week has had. */
  logLength: number;
  /** Null until the run is finished. */
  score: number | null;
  /** 1 if it was opened without being started. */
  deferred: number;
  /** The build that made this revision. */
  build: string | null;
};

export function hasStarted({ deferred, revision }: RunHead): boolean {
  return !deferred || revision > 0;
}

/** Whether its week counts, for the board if it is a daily or a Callout, and for the collection. */
export function counts({ date, aside, updatedAt }: RunHead): boolean {
  return !aside && (date === null || !hasClosed(date, updatedAt));
}

/** The ranked game that a week is, or is practice for. Null for a typed seed or a career. */
export function contestOf({ date, ruleset }: { date: string | null; ruleset?: RulesetId }): Contest | null {
  return date === null ? null : { date, mode: ruleset === "callout" ? "callout" : "daily" };
}

/** A daily or a Callout, of which a player has one attempt. */
export function isContest({ mode }: Pick<RunOrigin, "mode">): boolean {
  return mode === "daily" || mode === "callout";
}

/** A daily or Callout that closed with only a look taken at it was never played. */
export function isMissed(head: RunHead, nowMs: number): boolean {
  return isContest(head) && head.date !== null && !hasStarted(head) && hasClosed(head.date, nowMs);
}

export function unrankedMarks({ date, aside }: RunHead, nowMs: number): Pick<Run, "closed" | "aside"> {
  return {
    ...(date !== null && hasClosed(date, nowMs) && { closed: true }),
    ...(aside ? { aside: true } : {}),
  };
}

/** An unfinished run, parsed and in today's format. */
export interface LiveRun {
  head: RunHead;
  edition: Edition;
  state: GameState;
  /** This week's actions so far. */
  log: string;
  viewCache: ViewCache;
  /** Kept once it has been worked out, for the next lean reply to compare with. */
  shown: Pick<Run, "view" | "moves"> | null;
}

/** A log has an action on each line, so that it can be added to unread. */
export function makeLogLine(line: LogLine): string {
  return `${JSON.stringify(line)}\n`;
}

/** Reads a log that was written in this format, and gives its lines in today's. */
export function parseLog(log: string, format: number | undefined): LogLine[] {
  return log
    .split("\n")
    .slice(0, -1)
    .map((text) => {
      const [action, ...finds]: LogLine = JSON.parse(text);
      return [upgrade("action", action, format), ...finds];
    });
}

export function actionsIn(log: string, format: number | undefined): Action[] {
  return parseLog(log, format).map(([action]) => action);
}

export function originOf({ mode, date, seed, night, ruleset, aside }: RunHead | RunOrigin): RunOrigin {
  return { mode, date, seed, night, ruleset, ...(aside ? { aside: true } : {}) };
}

export function listingOf(head: RunHead): RunListing {
  const { runId, startedAt, score } = head;
  return { runId, ...originOf(head), started: hasStarted(head), startedAt, finished: score !== null, score };
}

export function showRun(run: LiveRun, nowMs: number): Run {
  const {
    head,
    edition: { content },
    state,
    viewCache,
  } = run;
  run.shown ??= { view: view(content, state, viewCache), moves: moves(content, state, viewCache) };
  return {
    runId: head.runId,
    revision: head.revision,
    finished: head.score !== null,
    score: head.score,
    ...run.shown,
    ...unrankedMarks(head, nowMs),
  };
}
