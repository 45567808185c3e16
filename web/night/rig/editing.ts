import { useSignal } from "@preact/signals";
import { useContext, useState } from "preact/hooks";
import words from "../../../content/help/rigging.json" with { type: "json" };
import { byId } from "../../../shared/core/lists.ts";
import { fill } from "../../../shared/core/words.ts";
import { pullFor } from "../../../shared/rigging/preview/margin.ts";
import { twistOf, twistWord } from "../../../shared/rigging/preview/sail.ts";
import { windageM2, windageWord } from "../../../shared/rigging/preview/windage.ts";
import type { NightView, Pull } from "../../../shared/rigging/schema/night.ts";
import type { Rig } from "../../../shared/rigging/schema/rig.ts";
import { noteStep } from "../../base/api/events.ts";
import { Watching } from "../../base/api/send.ts";
import { announce, toast } from "../../base/ui/announce.tsx";
import { play } from "../../base/ui/sound.ts";
import { type Cover, coverOf, tagsInWords } from "../stage/cover.ts";
import type { Handling } from "../stage/drag.ts";
import type { NightSend } from "../stage/playback.ts";
import { type Drag, riggingScene } from "../yard/rig-scene.ts";
import { tiesFor, toggleAnchor, withTie } from "./draft.ts";
import { useDraft } from "./kept-drafts.ts";

/** What can be told about a sail by looking at it. */
export interface Reading extends Cover {
  isFlat: boolean;
  /** Such as "good twist, light windage". */
  words: string;
}

const TWIST_WORDS = { flat: "flat", some: "some twist", good: "good twist" };

/** Null until the draft has four corners. */
export function readRig(view: NightView, draft: Rig, drag?: Drag | null): Reading | null {
  if (draft.corners.length < 4) return null;
  const { sheet, outlook } = view;
  const { corners } = riggingScene(sheet, outlook, draft, drag);
  const twist = twistWord(twistOf(corners));
  const words = `${TWIST_WORDS[twist]}, ${windageWord(windageM2(corners, outlook.fromDeg))} windage`;
  return { ...coverOf(view, draft, corners), isFlat: twist === "flat", words };
}

/** A night that cannot be lost still pays for the garden, so it has a mark to aim for. */
const GOOD_COVER = 0.7;

export function coverNeededPercent({ outlook }: NightView): number {
  return Math.round((outlook.coverNeeded || GOOD_COVER) * 100);
}

export function summarise(view: NightView, draft: Rig): string {
  const reading = readRig(view, draft);
  if (!reading) return `${draft.corners.length} of 4 anchors picked.`;
  const cover = `Covers ${reading.percent}% of the bed, against ${coverNeededPercent(view)}% wanted`;
  return `${cover}: ${reading.words}.${tagsInWords(view, reading)}`;
}

/** What every part of the editor works with. */
export interface Editing extends Handling {
  view: NightView;
  draft: Rig;
  /** The test pull that holds good for the draft. */
  pull: Pull | null;
  /** The anchor of the corner that the dock shows. There is one as soon as any is tied. */
  selected: string | undefined;
  select: (anchor: string | undefined) => void;
  /** The fitting that was picked after a pull, if that was the last change. */
  fitted: string | undefined;
  change: (draft: Rig, fitted?: string) => void;
  /** Hooks or unhooks an anchor. */
  toggle: (anchor: string) => void;
  inspect: (anchor: string) => void;
}

export function useEditing(view: NightView, send: NightSend): Editing {
  const { draft: own, setDraft } = useDraft(view);
  const draft = (useContext(Watching) && view.pulls.at(-1)?.rig) || own;
  const drag = useSignal<Drag | null>(null);
  const [chosen, select] = useState<string | undefined>(undefined);
  const selected = (draft.corners.find(({ anchor }) => anchor === chosen) ?? draft.corners.at(-1))?.anchor;
  const [fitted, setFitted] = useState<string | undefined>(undefined);
  const change = (next: Rig, fitting?: string): void => {
    setDraft(next);
    setFitted(fitting);
    play("clip");
    announce(summarise(view, next));
  };
  return {
    view,
    draft,
    pull: draft.corners.length === 4 ? pullFor(view.sheet, view.pulls, draft) : null,
    drag,
    selected,
    select,
    fitted,
    change,
    tiesFor: (anchor) => tiesFor(view, draft, anchor),
    retie(anchor, to) {
      change(withTie(draft, anchor, to));
      select(to.anchor);
    },
    toggle(anchor) {
      const next = toggleAnchor(view, draft, anchor);
      if (next) {
        change(next);
        noteStep("corner");
        select(anchor);
        return;
      }
      play("refuse");
      const { group, name } = byId(view.sheet.yard.anchors, anchor);
      const isTwin = draft.corners.some(
        (it) => group && byId(view.sheet.yard.anchors, it.anchor).group === group,
      );
      toast(isTwin ? fill(words.twin, { name: name.toLowerCase() }) : words.dent);
    },
    async inspect(anchor) {
      const finding = (await send({ type: "inspect", anchor }))?.find((event) => event.type === "inspected");
      if (finding) toast(finding.text);
    },
  };
}
