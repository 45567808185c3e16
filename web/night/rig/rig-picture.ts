import { useComputed } from "@preact/signals";
import { useMemo, useRef } from "preact/hooks";
import { at } from "../../../shared/core/lists.ts";
import { lerp } from "../../../shared/core/maths.ts";
import { centreOf, type Point3 } from "../../../shared/rigging/preview/sail.ts";
import { heightOf, reachOf, shelteredPatch } from "../../../shared/rigging/preview/shelter.ts";
import { hasTrait } from "../../../shared/rigging/preview/traits.ts";
import type { Outlook } from "../../../shared/rigging/schema/storm.ts";
import type { Point } from "../../../shared/rigging/schema/yard.ts";
import { unanswered } from "../../base/api/send.ts";
import { prefersStillness } from "../../base/ui/theme.ts";
import { coverOf, litBy } from "../stage/cover.ts";
import { usePicture } from "../stage/stage.tsx";
import { paintScene } from "../yard/paint.ts";
import { drawPatchGuide, GUST_SECONDS, gusting, riggingScene } from "../yard/rig-scene.ts";
import { EMPTY_SCENE, type Scene } from "../yard/scene.ts";
import { paintLane, paintWind } from "../yard/wind.ts";
import type { Painter } from "../yard/yard-canvas.tsx";
import type { Editing } from "./editing.ts";

const SETTLE_SECONDS = 0.7;

/** The sail springs from where it was to where it is wanted, and shivers as it settles. */
function settling(from: Scene, to: Scene, share: number): Scene {
  if (share >= 1 || to.corners.length < 4) return to;
  const sprung = 1 - 0.75 * Math.exp(-share * 9) * Math.cos(share * 11);
  const middle = { ...centreOf(to.corners), z: heightOf(to.corners) };
  const departed = from.corners.find(({ anchor }) => !to.corners.some((it) => it.anchor === anchor));
  const corners = to.corners.map((corner) => {
    const start: Point3 = from.corners.find(({ anchor }) => anchor === corner.anchor) ?? departed ?? middle;
    const towards = (axis: keyof Point3): number => lerp(start[axis], corner[axis], sprung);
    return { ...corner, x: towards("x"), y: towards("y"), z: towards("z") };
  });
  return { ...to, corners, flog: 0.6 * (1 - share) ** 2 };
}

/** A patch that moves further than this, for each metre of the sail's height, is outlined at both its ends. */
const WANDERS = 0.4;

function driftsShown({ drift, driftSpan }: Outlook): Point[] {
  const [first, last] = [at(driftSpan, 0), at(driftSpan, 1)];
  return Math.hypot(first.x - last.x, first.y - last.y) > WANDERS ? driftSpan : [drift];
}

/** Paints the draft: wind across the yard, clear cloth, what it covers, and the gust of each new pull. */
export function useRigPicture({ view, draft, drag }: Editing): void {
  const { sheet, outlook, pulls } = view;
  const shown = useRef(EMPTY_SCENE);
  const isDragging = useComputed(() => drag.value !== null).value;
  const pull = pulls.at(-1);
  // The gust starts with the tap, and the pull's figures arrive while it blows.
  const asked = unanswered.value.findLast(({ type }) => type === "pull");
  const cause = JSON.stringify(asked ?? pull);
  const { current: gust } = useRef({ cause, seconds: Number.NEGATIVE_INFINITY });
  const nowSeconds = performance.now() / 1000;
  if (gust.cause !== cause && (asked || nowSeconds > gust.seconds + GUST_SECONDS)) gust.seconds = nowSeconds;
  gust.cause = cause;

  const painter = useMemo<Painter>(() => {
    const isStill = prefersStillness();
    const [from, startedAt] = [shown.current, performance.now() / 1000];
    const reach = reachOf(sheet.gear, draft);
    const sceneNow = (): Scene => {
      const hung = riggingScene(sheet, outlook, draft, drag.peek());
      return hung.corners.length < 4 ? hung : litBy(coverOf(view, draft, hung.corners), view, hung);
    };
    const atRest = sceneNow();
    return (pen, seconds) => {
      shown.current = isDragging ? sceneNow() : atRest;
      const settled = settling(
        from,
        shown.current,
        isStill || isDragging ? 1 : (seconds - startedAt) / SETTLE_SECONDS,
      );
      const scene = isStill
        ? settled
        : { ...gusting(sheet, settled, seconds - gust.seconds, pull?.flog), seconds };
      paintLane(pen, sheet.yard, scene.seconds);
      paintScene(pen, sheet.yard, { ...scene, client: "waiting" });
      if (scene.corners.length === 4) {
        for (const drift of driftsShown(outlook))
          drawPatchGuide(pen, { ...scene, patch: shelteredPatch(shown.current.corners, reach, drift) });
      }
      paintWind(pen, sheet.yard, scene);
      return !isStill || isDragging;
    };
  }, [view, draft, isDragging]);

  const light = hasTrait(sheet.forecast, "daylight") ? "afternoon" : "brewing";
  usePicture({
    light,
    painter,
    restless: !prefersStillness(),
    label: `${sheet.yard.name ?? "The yard"}, and your sail`,
  });
}
