import { useRef, useState } from "preact/hooks";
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

function stepsIn(view: NightView | null): number {
  return view?.timeline?.frames.length ?? 0;
}

/** A storm plays when it arrives. After a reload, or with motion reduced, it plays only if asked for. */
export function usePlayback(view: NightView | null): Playback {
  const [, redraw] = useState({});
  const { current: state } = useRef<{ view: NightView | null; fromStep: number | null }>({
    view,
    fromStep: null,
  });
  const isSameNight = view?.sheet.night === state.view?.sheet.night;
  // Worked out while rendering, so that the dawn is never shown for a frame before its storm.
  if (!isSameNight || stepsIn(view) !== stepsIn(state.view) || view?.phase !== state.view?.phase) {
    const hasGrown = isSameNight && stepsIn(view) > stepsIn(state.view);
    state.fromStep = hasGrown && !prefersStillness() ? stepsIn(state.view) : null;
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
  /** The label of the button that leaves the dawn. */
  onward: string;
  /** The named storm that this night is, if it is one. */
  foe?: string | undefined;
}
