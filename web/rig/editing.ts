import type { NightView, Rig } from "../../shared/schema/rigging/index.ts";

/** What every part of the editor works with. */
export interface Editing {
  view: NightView;
  draft: Rig;
  change: (draft: Rig) => void;
  /** Hooks or unhooks an anchor. */
  toggle: (anchor: string) => void;
  inspect: (anchor: string) => void;
}
