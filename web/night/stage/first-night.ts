import type { JobSheet } from "../../../shared/rigging/schema/job.ts";

/** A week opens on a gentle night, which shows only what it needs. Any other, and a Callout, has real weather. */
export function isStormy({ night, nightCount }: JobSheet): boolean {
  return night > 1 || nightCount === 1;
}
