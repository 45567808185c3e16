import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Yard } from "../../../shared/rigging/schema/yard.ts";
import { wipes } from "../../base/ui/canvas.ts";
import { drawBackdrop } from "./backdrop.ts";
import { makeCamera } from "./camera.ts";
import { drawBed } from "./garden.ts";
import { LIGHTS, type Light } from "./light.ts";
import { LOOKS } from "./looks.ts";
import { Pen } from "./pen.ts";
import { EMPTY_SCENE } from "./scene.ts";
import { siteOf } from "./site.ts";

/** A yard far shallower than any real one, so that the bed stands close under the skyline. */
const POSTCARD: Omit<Yard, "site"> = {
  id: "postcard",
  widthM: 13,
  depthM: 3.4,
  anchors: [],
  beds: [{ x: 4.75, y: 0.3, widthM: 3.5, depthM: 1.5, columns: 7, rows: 3, crop: "", look: "fruit" }],
  buildings: [{ kind: "house", x: 2, y: 3.4, widthM: 7, depthM: 4, heightM: 3 }],
  breakables: [],
  funnel: null,
};

/** The storm's own sky, over a yard that is kept bright enough to know. */
function lightFor(storm = ""): Light {
  const light = LOOKS[storm]?.light ?? LIGHTS.afternoon;
  return { ...light, strength: light.strength / 2, hasLiveSky: false };
}

export function paintPostcard(
  canvas: HTMLCanvasElement,
  site: string,
  storm: string | undefined,
  width: number = canvas.clientWidth,
  height: number = canvas.clientHeight,
): void {
  const ctx = canvas.getContext("2d");
  if (!ctx || !width || !height) return;
  // Its lines are finer than a pixel, so it is drawn at twice the size on any screen.
  [canvas.width, canvas.height] = [width * 2, height * 2];
  ctx.scale(2, 2);
  const yard = { ...POSTCARD, site };
  const pen = new Pen(ctx, makeCamera(yard, width, height), lightFor(storm));
  const { bed: art, live } = siteOf(site);
  drawBackdrop(pen, yard);
  live?.(pen, yard, EMPTY_SCENE);
  for (const bed of yard.beds) drawBed(pen, art, bed, 0, EMPTY_SCENE);
}

interface SiteThumbProps {
  site: string;
  /** The storm's id, which sets the sky. */
  storm?: string | undefined;
}

/** A postcard of a site. It fills the box that CSS gives `.site-thumb`, and is hidden from screen readers. */
export function SiteThumb({ site, storm }: SiteThumbProps): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const { current } = canvas;
    if (!current) return;
    const observer = new ResizeObserver(() => paintPostcard(current, site, storm));
    observer.observe(current);
    return () => observer.disconnect();
  }, [site, storm, siteOf(site), wipes.value]);
  return <canvas ref={canvas} class="site-thumb" data-site={site} data-storm={storm} />;
}
