import type { VNode } from "preact";

// The fonts have no arrows, stars or ticks, and each device's fallbacks differ.
const PATHS = {
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "M6 6l12 12M18 6L6 18",
  tick: "M4 13l5 5L20 6",
  warning: "M12 3L2 21h20zM12 10v4M12 17.5v.1",
  left: "M15 5l-7 7 7 7",
  right: "M9 5l7 7-7 7",
  up: "M12 20V4M5 11l7-7 7 7",
  down: "M12 4v16M5 13l7 7 7-7",
  star: "M12 3l2.7 6 6.3.6-4.8 4.3 1.4 6.5-5.6-3.4-5.6 3.4 1.4-6.5L3 9.6 9.3 9z",
  bolt: "M13 2L5 14h6l-1 8 9-12h-6z",
  search: "M10 3a7 7 0 100 14 7 7 0 000-14zM15 15l6 6",
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 7v5l3 2",
  list: "M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1",
  sheet: "M6 3h12v18H6zM10 8h4M10 12h4",
  note: "M10 17a2 2 0 100 .1V6l8-2v5l-8 2",
  again: "M4 4v6h6M5 10a8 8 0 11-.5 5",
};

export type IconName = keyof typeof PATHS;

/** Decoration only: put the meaning in words beside it. */
export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
