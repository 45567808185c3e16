import "./yard.css";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Yard } from "../../../shared/rigging/schema/yard.ts";
import { wipes } from "../../base/ui/canvas.ts";
import { drawBackdrop } from "./backdrop.ts";
import { type Camera, type Insets, makeCamera } from "./camera.ts";
import { type Lighting, lightOf } from "./light.ts";
import { Pen } from "./pen.ts";
import { siteOf } from "./site.ts";

/** Finer than this costs frames and cannot be seen. */
const FINEST_DENSITY = 2;
const LATE_FRAME_SECONDS = 0.024;
const LATE_FRAMES_BORNE = 3;
const FORGIVEN_PER_FRAME = 0.05;

/** Paints one frame, at a time in seconds on the page's clock, and says whether it wants another. */
export type Painter = (pen: Pen, seconds: number) => boolean;

interface YardCanvasProps {
  yard: Yard;
  light: Lighting;
  label: string;
  /** Painting starts afresh whenever this is a new function. */
  painter: Painter;
  /** For a picture that never stands still: it trades sharpness for smoothness on a device that cannot give both. */
  restless?: boolean;
  /** What the caller lays over the picture's edges, which the yard keeps clear of. */
  insets?: Insets;
  /** Hears of each new camera, for controls that lie outside the picture's box. */
  onCamera?: (camera: Camera | null) => void;
  /** Controls to lay over the picture. */
  children?: (camera: Camera) => ComponentChildren;
}

function makePen(
  canvas: HTMLCanvasElement | null,
  camera: Camera,
  light: Lighting,
  isHurried = false,
): Pen | null {
  const ctx = canvas?.getContext("2d");
  if (!canvas || !ctx) return null;
  const density = Math.min(isHurried ? 1 : FINEST_DENSITY, devicePixelRatio);
  canvas.width = Math.round(camera.width * density);
  canvas.height = Math.round(camera.height * density);
  ctx.scale(density, density);
  ctx.lineCap = isHurried ? "butt" : "round";
  ctx.lineJoin = isHurried ? "bevel" : "round";
  return new Pen(ctx, camera, lightOf(light), isHurried);
}

/** Canvases that fill their box: the backdrop, drawn once, over it whatever moves, and behind it a storm's sky. */
export function YardCanvas(props: YardCanvasProps): VNode {
  const { yard, light, label, painter, restless, insets = {}, onCamera, children } = props;
  const box = useRef<HTMLDivElement>(null);
  const sky = useRef<HTMLCanvasElement>(null);
  const back = useRef<HTMLCanvasElement>(null);
  const front = useRef<HTMLCanvasElement>(null);
  const pen = useRef<Pen | null>(null);
  const usedPen = useRef<Pen | null>(null);
  const [width, setWidth] = useState(0);
  const [height, setHeight] = useState(0);
  // A site's id stays the same from one visit to the next, though its bed and anchors do not.
  const layout = [
    yard.site,
    yard.id,
    ...[...yard.beds, ...yard.anchors].flatMap(({ x, y }) => [x, y]),
  ].join();
  const camera = useMemo(
    () => (width && height ? makeCamera(yard, width, height, insets) : null),
    [layout, width, height, insets.top, insets.bottom, insets.left, insets.right],
  );

  const site = siteOf(yard.site);
  const { hasLiveSky, sky: colours } = lightOf(light);
  const skyHeight = Math.ceil(camera?.see({ x: 0, y: yard.depthM }).y ?? 0);
  const movingPen = (isHurried = false): Pen | null => {
    const made = camera && makePen(front.current, camera, light, isHurried);
    if (made) made.sky = makePen(sky.current, { ...made.camera, height: skyHeight }, light, isHurried);
    return made;
  };

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      setWidth(entry?.contentRect.width ?? 0);
      setHeight(entry?.contentRect.height ?? 0);
    });
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => onCamera?.(camera), [camera]);

  useLayoutEffect(() => {
    if (!camera) return;
    const backPen = makePen(back.current, camera, light);
    if (backPen) drawBackdrop(backPen, yard);
    pen.current = movingPen();
  }, [camera, light, site, wipes.value]);

  useLayoutEffect(() => {
    let request = 0;
    let lateFrames = 0;
    let lastSeconds = performance.now() / 1000;
    const paint = (): void => {
      const seconds = performance.now() / 1000;
      const isLate = restless && seconds - lastSeconds > LATE_FRAME_SECONDS;
      lastSeconds = seconds;
      if (pen.current?.isHurried === false) {
        lateFrames = Math.max(0, lateFrames + (isLate ? 1 : -FORGIVEN_PER_FRAME));
        if (lateFrames >= LATE_FRAMES_BORNE) pen.current = movingPen(true);
      }
      if (!pen.current) return;
      pen.current.ctx.clearRect(0, 0, width, height);
      if (painter(pen.current, seconds)) request = requestAnimationFrame(paint);
    };
    // A new pen's canvas is blank, so it cannot wait. Otherwise painting now would draw one frame twice.
    if (usedPen.current === pen.current) request = requestAnimationFrame(paint);
    else paint();
    usedPen.current = pen.current;
    return () => cancelAnimationFrame(request);
  }, [camera, light, site, painter, wipes.value]);

  return (
    <div ref={box} class="yard">
      <div role="img" aria-label={label}>
        {hasLiveSky && (
          <canvas ref={sky} style={{ height: `${skyHeight}px`, background: `linear-gradient(${colours})` }} />
        )}
        <canvas ref={back} />
        <canvas ref={front} />
      </div>
      {camera && children?.(camera)}
    </div>
  );
}
