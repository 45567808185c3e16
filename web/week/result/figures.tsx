import "./result.css";
import type { VNode } from "preact";
import grading from "../../../content/review/marks.json" with { type: "json" };
import type { Mark } from "../../../shared/game/review/schema.ts";

/** A few big numbers side by side, each over its name. */
export function Figures({ of }: { of: Record<string, string | number> }): VNode {
  return (
    <dl class="figures">
      {Object.entries(of).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd class="display">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** The shapes of the share text's emoji, drawn so that they look the same on every device. */
const SHAPES: Record<Mark, string> = {
  best: "M12 2l3 6.6 7 .7-5.3 4.8 1.6 7.2-6.3-3.8-6.3 3.8 1.6-7.2L2 9.3l7-.7z",
  close: "M4 4h16v16H4z",
  fair: "M12 3a9 9 0 100 18 9 9 0 000-18z",
  rough: "M12 2l10 10-10 10L2 12z",
  lost: "M6 3l6 6 6-6 3 3-6 6 6 6-3 3-6-6-6 6-3-3 6-6-6-6z",
};

export function MarkBadge({ mark }: { mark: Mark }): VNode {
  return (
    <svg class={`mark ${mark}`} viewBox="0 0 24 24" role="img" aria-label={grading.marks[mark].name}>
      <path d={SHAPES[mark]} />
    </svg>
  );
}
