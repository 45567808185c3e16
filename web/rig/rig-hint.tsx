import type { VNode } from "preact";
import hints from "../../content/help/hints.json" with { type: "json" };
import { byId } from "../../shared/core/lists.ts";
import { Hint, hasSeenHint } from "../ui/hint.tsx";
import type { Editing } from "./editing.ts";
import { coverNeededPercent, type Reading } from "./reading.ts";

interface RigHintProps {
  editing: Editing;
  reading: Reading;
  pulled: boolean;
}

/** The first idea that matters now and has not been explained yet. */
export function RigHint({ editing: { view, draft }, reading, pulled }: RigHintProps): VNode | null {
  const { sheet } = view;
  const isCovered = reading.coverPercent >= coverNeededPercent(view);
  const matters: [keyof typeof hints, boolean][] = [
    ["margin", pulled],
    ["shade", !isCovered],
    ["pull", isCovered && view.pulls.length === 0],
    ["twist", reading.isFlat && sheet.night > 1],
    ["ration", view.pullsLeft !== null],
    ["doubt", view.canInspect && draft.corners.some(({ anchor }) => byId(sheet.yard.anchors, anchor).doubt)],
  ];
  const id = matters.find(([hint, now]) => now && !hasSeenHint(hint))?.[0];
  return id ? <Hint id={id}>{hints[id]}</Hint> : null;
}
