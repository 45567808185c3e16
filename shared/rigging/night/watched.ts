import { recalled } from "../../core/memo.ts";
import type { Rig } from "../schema/rig.ts";
import type { Frame } from "../schema/storm.ts";
import { copyOf, startStorm } from "../storm/run.ts";
import type { Site, Storm } from "../storm/state.ts";
import { frameOf } from "../timeline.ts";
import { type Calls, type Leg, legsOf, type NightContext, playStorm, trueScenario } from "./context.ts";

/** Tonight's true storm, and a frame for each step of it. Both are shared, so copy the storm to run it on. */
export interface Watched {
  storm: Storm;
  frames: Frame[];
}

function watchLeg(before: Watched, { run }: Leg): Watched {
  const [storm, frames] = [copyOf(before.storm), [...before.frames]];
  run(storm, (running, now) => {
    frames.push(frameOf(running, now));
  });
  return { storm, frames };
}

/** As far as the calls go. With a memo each leg is run once, and the frames that have been shown stay the same objects. */
export function watchedSoFar(site: Site, context: NightContext, rig: Rig, calls: Calls | null): Watched {
  const { memo } = context;
  const start = recalled<Watched>(memo, "lock-in", [site, rig], () => ({
    storm: startStorm(site, trueScenario(site, context), rig),
    frames: [],
  }));
  return legsOf(start.storm, calls).reduce(
    (before, leg, index) =>
      recalled(memo, `leg ${index}`, [before, ...leg.said], () => watchLeg(before, leg)),
    start,
  );
}

/** The storm alone. With no memo to keep them for a view, no frames are made. */
export function stormSoFar(site: Site, context: NightContext, rig: Rig, calls: Calls | null): Storm {
  return context.memo
    ? watchedSoFar(site, context, rig, calls).storm
    : playStorm(site, trueScenario(site, context), rig, calls);
}
