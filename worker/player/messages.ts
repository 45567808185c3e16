import type { RunLog } from "../../shared/telemetry/schema/run-log.ts";
import type { Entry } from "../day/board.ts";

/** What the outbox carries. Rows outlive a deploy, so a kind may gain fields but never lose one. */
export type Message =
  | { kind: "board-entry"; date: string; entry: Entry }
  | { kind: "board-forget"; date: string }
  | { kind: "crew-score"; crewId: string; date: string }
  | { kind: "crew-leave"; crewId: string }
  | { kind: "replay-add"; replayId: string }
  | { kind: "replay-drop"; replayIds: string[] }
  | { kind: "run-log"; log: RunLog }
  | { kind: "run-log-forget" }
  /** A note to self, to log a run's progress. */
  | { kind: "checkpoint"; runId: string };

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
    case "board-forget":
      return dayDestination(message.date);
    case "crew-score":
    case "crew-leave":
      return crewDestination(message.crewId);
    case "replay-add":
    case "replay-drop":
      return "replays";
    case "run-log":
    case "run-log-forget":
      return "run logs";
    case "checkpoint":
      return checkpointDestination(message.runId);
  }
}
