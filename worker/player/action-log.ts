import type { Action } from "../../shared/game/schema.ts";
import type { Find } from "../../shared/sale/schema/record.ts";

/** An action, and the finds that it was handed. A log holds one on each line, so it can be added to unread. */
export type LogLine = [Action, ...Find[]];

export function makeLogLine(line: LogLine): string {
  return `${JSON.stringify(line)}\n`;
}

export function parseLog(log: string): LogLine[] {
  return log
    .split("\n")
    .slice(0, -1)
    .map((line) => JSON.parse(line));
}

export function actionsIn(log: string): Action[] {
  return parseLog(log).map(([action]) => action);
}
