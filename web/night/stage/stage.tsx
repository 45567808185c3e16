import "./night.css";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GameEvent } from "../../../shared/game/schema.ts";
import type { NightView } from "../../../shared/rigging/schema/night.ts";
import type { NightAction } from "../../../shared/rigging/schema/rig.ts";
import type { Send } from "../../base/api/send.ts";
import { prefersStillness } from "../../base/ui/theme.ts";

export interface Playback {
  /** The step that the storm on screen started from. Null when none is playing. */
  fromStep: number | null;
  replay: () => void;
  finish: () => void;
}

/** The step from which this view holds storm that the last one did not. */
function unseenFrom(last: NightView | null, next: NightView | null): number | null {
  if (!last || !next?.timeline || last.sheet.night !== next.sheet.night) return null;
  const seen = last.timeline?.frames.length ?? 0;
  return next.timeline.frames.length > seen && !prefersStillness() ? seen : null;
}

/** A storm plays when it arrives. After a reload, or with motion reduced, it plays only if asked for. */
export function usePlayback(view: NightView | null): Playback {
  const [, redraw] = useState({});
  const { current: state } = useRef<{ view: NightView | null; fromStep: number | null }>({
    view,
    fromStep: null,
  });
  // Worked out while rendering, so that the invoice is never shown for a frame before its storm.
  if (view?.phase !== state.view?.phase || view?.sheet.night !== state.view?.sheet.night) {
    state.fromStep = unseenFrom(state.view, view);
  }
  state.view = view;
  const playFrom = (step: number | null) => (): void => {
    state.fromStep = step;
    redraw({});
  };
  return { fromStep: state.fromStep, replay: playFrom(0), finish: playFrom(null) };
}

export type NightSend = Send<NightAction | { type: "next" }, GameEvent>;

export interface NightProps {
  view: NightView;
  send: NightSend;
  playback: Playback;
  /** The label of the button that leaves the invoice. */
  onward: string;
}

interface StageProps {
  /** On a phone, this sets how much height the yard leaves for what is under it. */
  kind: "paper" | "rig" | "show" | "lull";
  picture: ComponentChildren;
  children: ComponentChildren;
}

/** The yard over its controls, or beside them on a wide screen. */
export function Stage({ kind, picture, children }: StageProps): VNode {
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    panel.current?.closest("main")?.focus({ preventScroll: true });
  }, []);
  return (
    <div class={`stage for-${kind}`}>
      <div class="stage-picture">{picture}</div>
      <div ref={panel} class="stage-panel">
        {children}
      </div>
    </div>
  );
}
