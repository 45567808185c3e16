import type { Guide } from "../schema/sale/record.ts";

/** Worth is score, never cash. */
export function worthOf({ guide, ask }: { guide: Guide | null; ask: number }): number {
  return Math.round(guide ? (guide.low + guide.high) / 2 : ask / 2);
}
