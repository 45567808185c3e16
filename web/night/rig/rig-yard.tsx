import "./rig-yard.css";
import type { ComponentChildren, VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { at } from "../../../shared/core/lists.ts";
import { lerp } from "../../../shared/core/maths.ts";
import { centreOf, type Point3 } from "../../../shared/rigging/preview/sail.ts";
import { heightOf } from "../../../shared/rigging/preview/shelter.ts";
import { hasTrait } from "../../../shared/rigging/preview/traits.ts";
import { downwind } from "../../../shared/rigging/preview/windage.ts";
import type { Point, Yard } from "../../../shared/rigging/schema/yard.ts";
import { Icon } from "../../base/ui/icon.tsx";
import { prefersStillness } from "../../base/ui/theme.ts";
import { anchorFacts, span } from "../stage/words.ts";
import type { Camera } from "../yard/camera.ts";
import { placeMarkers, topOf } from "../yard/markers.tsx";
import { paintGarden, paintRigging, paintShade } from "../yard/paint.ts";
import type { Pen } from "../yard/pen.ts";
import { drawFunnel, drawPatchGuide, EMPTY_SCENE, previewScene, type Scene } from "../yard/scene.ts";
import { type Painter, YardCanvas } from "../yard/yard-canvas.tsx";
import { toggleAnchor } from "./draft.ts";
import type { Editing } from "./editing.ts";

const SETTLE_SECONDS = 0.7;

/** The sail springs from where it was to where it is wanted, and shivers as it settles. */
function settling(from: Scene, to: Scene, share: number): Scene {
  if (share >= 1 || to.corners.length < 4) return to;
  const sprung = 1 - 0.75 * Math.exp(-share * 9) * Math.cos(share * 11);
  const middle = { ...centreOf(to.corners), z: heightOf(to.corners) };
  const towards = <Place extends Point>(start: Point, end: Place): Place => ({
    ...end,
    x: lerp(start.x, end.x, sprung),
    y: lerp(start.y, end.y, sprung),
  });
  const departed = from.corners.find(({ anchor }) => !to.corners.some((it) => it.anchor === anchor));
  const corners = to.corners.map((corner) => {
    const start: Point3 = from.corners.find(({ anchor }) => anchor === corner.anchor) ?? departed ?? middle;
    return { ...towards(start, corner), z: lerp(start.z, corner.z, sprung) };
  });
  return { ...to, corners, flog: 0.6 * (1 - share) ** 2 };
}

function paintCalmGarden(pen: Pen, yard: Yard): void {
  if (yard.funnel) drawFunnel(pen, yard.funnel, 0, 0.8);
  paintGarden(pen, yard, EMPTY_SCENE);
}

function usePainter({ view, draft, sketch }: Editing): Painter {
  const rig = sketch.value ?? draft;
  const shown = useRef(EMPTY_SCENE);
  return useMemo(() => {
    const { sheet, outlook } = view;
    const from = shown.current;
    const to = { ...previewScene(sheet, outlook, rig), wind: downwind(outlook.fromDeg) };
    const startedAt = performance.now() / 1000;
    const moves = to.corners.length === 4 && !prefersStillness();
    shown.current = to;
    return (pen, seconds) => {
      const share = moves ? (seconds - startedAt) / SETTLE_SECONDS : 1;
      const scene = { ...settling(from, to, share), seconds };
      const places = placeMarkers(pen.camera, sheet.yard.anchors);
      paintShade(pen, scene);
      paintRigging(pen, sheet.yard, scene);
      drawPatchGuide(pen, scene);
      pen.ctx.beginPath();
      sheet.yard.anchors.forEach((anchor, index) => {
        const top = topOf(pen.camera, anchor);
        pen.ctx.moveTo(top.x, top.y);
        pen.ctx.lineTo(at(places, index).x, at(places, index).y);
      });
      pen.stroke("#17263fff", 1.5);
      return share < 1;
    };
  }, [view, rig]);
}

interface MarkersProps {
  camera: Camera;
  editing: Editing;
}

function Markers({ camera, editing }: MarkersProps): VNode {
  const { view, draft, toggle } = editing;
  const { anchors } = view.sheet.yard;
  // No anchor is troubled by a sea breeze, so the first night can do without the figures.
  const showsRatings = view.sheet.night > 1;
  const places = placeMarkers(camera, anchors);
  return (
    <fieldset aria-label="Anchors" class={`rig-picked-${draft.corners.length}`}>
      {anchors.map((anchor, index) => (
        <button
          key={anchor.id}
          type="button"
          class="rig-marker"
          style={{ left: `${at(places, index).x}px`, top: `${at(places, index).y}px` }}
          title={`${anchor.name}. ${anchorFacts(anchor)}`}
          aria-label={`Anchor ${anchor.id}, ${anchor.name}`}
          aria-pressed={draft.corners.some((corner) => corner.anchor === anchor.id)}
          aria-disabled={toggleAnchor(view, draft, anchor.id) === null}
          onClick={() => toggle(anchor.id)}
        >
          <span class={anchor.doubt && showsRatings ? "rig-tag doubtful" : "rig-tag"}>
            <b>{anchor.id}</b>
            {showsRatings && (
              <small>{anchor.doubt ? `${span(anchor.ratingKn, 0)}?` : span(anchor.ratingKn)}</small>
            )}
          </span>
        </button>
      ))}
    </fieldset>
  );
}

/** A sketch redraws the sail alone. */
function SteadyMarkers({ camera, editing }: MarkersProps): VNode {
  return useMemo(() => <Markers camera={camera} editing={editing} />, [camera, editing]);
}

export function RigYard({ editing, children }: { editing: Editing; children: ComponentChildren }): VNode {
  const { sheet, outlook } = editing.view;
  const { forecast } = sheet;
  const turn = `${Math.atan2(outlook.drift.x, outlook.drift.y)}rad`;
  return (
    <YardCanvas
      yard={sheet.yard}
      light={hasTrait(forecast, "daylight") ? "afternoon" : "brewing"}
      label="The yard and your sail"
      scenery={paintCalmGarden}
      painter={usePainter(editing)}
    >
      {(camera) => (
        <>
          <SteadyMarkers camera={camera} editing={editing} />
          <p class="rig-drift" aria-hidden="true">
            <span style={{ rotate: turn }}>
              <Icon name="up" />
            </span>
            {hasTrait(forecast, "falls") ? `${forecast.threat} drifts` : "shade falls"} this way
            {sheet.yard.funnel && "; wind funnels down the pale lane"}
          </p>
          {children}
        </>
      )}
    </YardCanvas>
  );
}
