import "./load-bar.css";
import type { VNode } from "preact";
import type { Range } from "../../../shared/rigging/schema/yard.ts";
import { Icon } from "../../base/ui/icon.tsx";
import { span } from "./words.ts";

/** The limit stands at the same place on every bar, so that four can be read at a glance. */
const LIMIT_PERCENT = 70;

type Tone = "good" | "warn" | "bad";

export const MARGIN_TONES = { safe: "good", close: "warn", risky: "bad", over: "bad" } as const;

interface LoadBarProps {
  loadKn: Range;
  holdsKn: Range;
  word: string;
  tone: Tone;
  /** Fills from zero, for a load that is on the corner now. */
  live?: boolean;
  /** Set when the anchor, not the fitting, would go first. */
  anchorLimited?: boolean;
}

export function LoadBar({ loadKn, holdsKn, word, tone, live, anchorLimited }: LoadBarProps): VNode {
  const percent = (kn: number): number => Math.min(100, (kn / (holdsKn.high || 1)) * LIMIT_PERCENT);
  const between = (low: number, high: number): Record<string, string> => ({
    left: `${Math.min(94, percent(low))}%`,
    right: `${100 - percent(high)}%`,
  });
  return (
    <div class="load">
      <p>
        {`${live ? loadKn.high.toFixed(1) : span(loadKn)} kN `}
        <b class={tone}>
          {tone === "bad" && <Icon name="warning" />}
          {word}
        </b>
      </p>
      <div class="load-track">
        <i class={`load-fill ${tone}`} style={between(live ? 0 : loadKn.low, loadKn.high)} />
        <i class="load-limit" style={between(holdsKn.low, holdsKn.high)} />
      </div>
      <small>{`${anchorLimited ? "anchor holds" : "holds"} ${span(holdsKn)} kN`}</small>
    </div>
  );
}
