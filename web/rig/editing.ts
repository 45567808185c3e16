import { type Signal, useSignal } from "@preact/signals";
import { useContext } from "preact/hooks";
import type { NightView } from "../../shared/rigging/schema/night.ts";
import type { Rig } from "../../shared/rigging/schema/rig.ts";
import { Watching } from "../api/send.ts";
import type { NightSend } from "../night/night-screen.tsx";
import { announce, toast } from "../ui/announce.tsx";
import { play } from "../ui/sound.ts";
import { toggleAnchor, useDraft } from "./draft.ts";
import { summarise } from "./reading.ts";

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
  const [own, setDraft] = useDraft(view);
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
