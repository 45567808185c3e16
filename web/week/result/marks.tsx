import type { VNode } from "preact";
import grading from "../../../content/review/marks.json" with { type: "json" };
import { range } from "../../../shared/core/lists.ts";
import { counted, fill } from "../../../shared/core/words.ts";
import type { Mark } from "../../../shared/game/review/schema.ts";
import { Icon } from "../../base/ui/icon.tsx";

/** The shapes of the share text's emoji, drawn so that they look the same on every device. */
export const MARK_SHAPES: Record<Mark, string> = {
  best: "M12 2l3 6.6 7 .7-5.3 4.8 1.6 7.2-6.3-3.8-6.3 3.8 1.6-7.2L2 9.3l7-.7z",
  close: "M4 4h16v16H4z",
  fair: "M12 3a9 9 0 100 18 9 9 0 000-18z",
  rough: "M12 2l10 10-10 10L2 12z",
  lost: "M6 3l6 6 6-6 3 3-6 6 6 6-3 3-6-6-6 6-3-3 6-6-6-6z",
};

const MARKS: readonly Mark[] = ["best", "close", "fair", "rough", "lost"];

export function MarkBadge({ mark }: { mark: Mark }): VNode {
  return (
    <svg class={`night-mark ${mark}`} viewBox="0 0 24 24" role="img" aria-label={grading.marks[mark].name}>
      <path d={MARK_SHAPES[mark]} />
    </svg>
  );
}

/** A bolt for each squall of overtime that the sail lasted, and a burst for one that it did not. */
export function Squalls({ lasted, isBlown }: { lasted: number; isBlown: boolean }): VNode | null {
  if (lasted === 0 && !isBlown) return null;
  const label = `${counted(lasted, "squall")} lasted${isBlown ? ", and one too many" : ""}`;
  return (
    <span class="squalls" role="img" aria-label={label}>
      {range(lasted).map((squall) => (
        <Icon key={squall} name="bolt" />
      ))}
      {isBlown && (
        <svg class="icon blown" viewBox="0 0 24 24" aria-hidden="true">
          <path d="M12 2l2 6 7-3-4 6 5 4-7 1v6l-4-5-6 4 2-7-5-4 7-1z" />
        </svg>
      )}
    </span>
  );
}

/** What the marks mean, here and in the text that is shared. */
export function MarkKey({ hasLadder }: { hasLadder: boolean }): VNode {
  return (
    <ul class="mark-key plain small soft" aria-label="The marks">
      {MARKS.map((mark) => (
        <li key={mark}>
          <MarkBadge mark={mark} />{" "}
          {fill(grading.marks[mark].meaning, hasLadder ? grading.deckWithin : grading.within)}
        </li>
      ))}
      <li>
        <Squalls lasted={1} isBlown={false} /> a squall of overtime
      </li>
      {hasLadder && (
        <li>
          <Squalls lasted={0} isBlown /> one squall too many
        </li>
      )}
    </ul>
  );
}
