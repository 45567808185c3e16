import type { ContestMode } from "../../shared/api/days.ts";
import type { RunLog } from "../../shared/telemetry/schema/run-log.ts";
import type { Entry } from "../day/board.ts";
import type { Side } from "../storage/dares.ts";

/** What the outbox carries. Rows outlive a deploy, so a kind may gain fields but never lose one. */
export type Message =
  | { kind: "board-entry"; date: string; entry: Entry; mode?: ContestMode }
  | { kind: "board-forget"; date: string }
  | { kind: "board-strike"; date: string; mode: ContestMode; struck: boolean }
  | { kind: "crew-score"; crewId: string; date: string; mode?: ContestMode }
  | { kind: "crew-leave"; crewId: string }
  | { kind: "replay-add"; replayId: string }
  | { kind: "replay-drop"; replayIds: string[] }
  | { kind: "dare-side"; side: Side }
  | { kind: "dare-rename" }
  | { kind: "dare-forget" }
  | { kind: "run-log"; log: RunLog }
  | { kind: "run-log-forget" }
  /** A note to self, to log a run's progress. */
  | { kind: "checkpoint"; runId: string };

export const REPLAYS = "replays";
export const RUN_LOGS = "run logs";
export const DARES = "dares";

export function dayDestination(date: string): string {
  return `day ${date}`;
}

export function crewDestination(crewId: string): string {
  return `crew ${crewId}`;
}

export function checkpointDestination(runId: string): string {
  return `checkpoint ${runId}`;
}

/** Messages for one destination are delivered in the order they were added. */
export function destinationOf(message: Message): string {
  switch (message.kind) {
    case "board-entry":
    case "board-strike":
    case "board-forget":
      return dayDestination(message.date);
    case "crew-score":
    case "crew-leave":
      return crewDestination(message.crewId);
    case "replay-add":
    case "replay-drop":
      return REPLAYS;
    case "dare-side":
    case "dare-rename":
    case "dare-forget":
      return DARES;
    case "run-log":
    case "run-log-forget":
      return RUN_LOGS;
    case "checkpoint":
      return checkpointDestination(message.runId);
  }
}
