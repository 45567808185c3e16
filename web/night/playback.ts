import { useRef, useState } from "preact/hooks";
import type { NightView } from "../../shared/rigging/schema/night.ts";
import { prefersStillness } from "../ui/theme.ts";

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
