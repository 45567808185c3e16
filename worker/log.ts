import { countOne } from "./health/counting.ts";

/** Writes one line of JSON, and counts the fault. Fields must hold no token, address or nickname. */
export function logError(event: string, error: unknown, fields: Record<string, string | number> = {}): void {
  const cause =
    error instanceof Error ? { message: error.message, stack: error.stack } : { message: String(error) };
  countOne("faults", event);
  console.error(JSON.stringify({ level: "error", event, ...fields, ...cause }));
}
