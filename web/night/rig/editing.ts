import { type Signal, useSignal } from "@preact/signals";
import { useContext } from "preact/hooks";
import { mean } from "../../../shared/core/lists.ts";
import { twistOf, twistWord } from "../../../shared/rigging/preview/sail.ts";
import { edgesOf, plantsOf, shelterAt } from "../../../shared/rigging/preview/shelter.ts";
import { windageM2, windageWord } from "../../../shared/rigging/preview/windage.ts";
import type { NightView } from "../../../shared/rigging/schema/night.ts";
import type { Rig } from "../../../shared/rigging/schema/rig.ts";
import { Watching } from "../../base/api/send.ts";
import { announce, toast } from "../../base/ui/announce.tsx";
import { play } from "../../base/ui/sound.ts";
import type { NightSend } from "../stage/stage.tsx";
import { previewScene } from "../yard/scene.ts";
import { toggleAnchor, useDraft } from "./draft.ts";

/** What can be told about a sail by looking at it. */
export interface Reading {
  /** Each plant's shelter, from 0 to 1. */
  shelter: number[];
  coverPercent: number;
  isFlat: boolean;
  /** Such as "good twist, light windage". */
  words: string;
}

const TWIST_WORDS = { flat: "flat", some: "some twist", good: "good twist" };

/** Null until the draft has four corners. */
export function readRig({ sheet, outlook }: NightView, draft: Rig): Reading | null {
  if (draft.corners.length < 4) return null;
  const { corners, patch } = previewScene(sheet, outlook, draft);
  const edges = edgesOf(patch);
  const shelter = plantsOf(sheet.yard.beds).map(({ x, y }) => shelterAt(edges, x, y));
  const twist = twistWord(twistOf(corners));
  const words = `${TWIST_WORDS[twist]}, ${windageWord(windageM2(corners, outlook.fromDeg))} windage`;
  return { shelter, coverPercent: Math.round(mean(shelter) * 100), isFlat: twist === "flat", words };
}

/** A night that cannot be lost still pays for the garden, so it has a mark to aim for. */
const GOOD_COVER = 0.7;

export function coverNeededPercent({ outlook }: NightView): number {
  return Math.round((outlook.coverNeeded || GOOD_COVER) * 100);
}

export function summarise(view: NightView, draft: Rig): string {
  const reading = readRig(view, draft);
  if (!reading) return `${draft.corners.length} of 4 anchors picked.`;
  return `Covers ${reading.coverPercent}% of the bed, against ${coverNeededPercent(view)}% wanted: ${reading.words}.`;
}

/** What every part of the editor works with. */
export interface Editing {
  view: NightView;
  draft: Rig;
  /** What the draft is about to become. The sail shows it a frame before the rest of the editor does. */
  sketch: Signal<Rig | null>;
  change: (draft: Rig) => void;
  /** Hooks or unhooks an anchor. */
  toggle: (anchor: string) => void;
  inspect: (anchor: string) => void;
}

function afterNextPaint(work: () => void): void {
  requestAnimationFrame(() => setTimeout(work));
}

export function useEditing(view: NightView, send: NightSend): Editing {
  const { draft: own, setDraft } = useDraft(view);
  const draft = (useContext(Watching) && view.pulls.at(-1)?.rig) || own;
  const sketch = useSignal<Rig | null>(null);
  const change = (next: Rig): void => {
    sketch.value = null;
    setDraft(next);
    announce(summarise(view, next));
  };
  const toggle = (anchor: string): void => {
    const next = toggleAnchor(view, sketch.value ?? draft, anchor);
    play(next ? "clip" : "refuse");
    if (!next) {
      toast("That would put a dent in the sail. Its corners all have to point outwards.");
      return;
    }
    sketch.value = next;
    afterNextPaint(() => {
      if (sketch.value === next) change(next);
    });
  };
  const inspect = async (anchor: string): Promise<void> => {
    const finding = (await send({ type: "inspect", anchor }))?.find((event) => event.type === "inspected");
    if (finding) toast(finding.text);
  };
  return { view, draft, sketch, change, toggle, inspect };
}
