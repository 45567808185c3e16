import { marginWord } from "../../../shared/rigging/preview/margin.ts";
import type { Range } from "../../../shared/rigging/schema/yard.ts";

/** A corner's load against its limit. */
export interface Gauge {
  loadKn: Range;
  holdsKn: Range;
  word: string;
  tone: "good" | "warn" | "bad";
}

const TONES = { safe: "good", close: "warn", risky: "bad", over: "bad" } as const;

export function gaugeOf({ loadKn, holdsKn }: Pick<Gauge, "loadKn" | "holdsKn">): Gauge {
  const word = marginWord(loadKn, holdsKn);
  return { loadKn, holdsKn, word, tone: TONES[word] };
}
