import type { Pressing } from "./schema/record.ts";
import type { Clues } from "./schema/town.ts";

/** Which of the paper's two clues a record fits. Every gem fits at least one, and so do many plain records. */
export function cluesFitted({ label, year }: Pressing, clues: Clues | null): ("label" | "year")[] {
  if (!clues) return [];
  const isInYears = year >= clues.fromYear && year <= clues.toYear;
  return [...(label === clues.label ? ["label" as const] : []), ...(isInYears ? ["year" as const] : [])];
}
