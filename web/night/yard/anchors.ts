import { centreOf, type Point3 } from "../../../shared/rigging/preview/sail.ts";
import type { Anchor, Yard } from "../../../shared/rigging/schema/yard.ts";
import { type Pen, SHADOW, type Sprite } from "./pen.ts";
import type { Scene, SceneCorner } from "./scene.ts";
import type { AnchorArt, Site } from "./site.ts";

/** The rigger's own post goes to every site. */
const PORTABLE: AnchorArt = { pole: ["#eb2", 0.15], foot: [["#334", "M-4 0l4-5 4 5", 0.9]] };
const PLAIN: AnchorArt = { pole: ["#678", 0.15] };

const EYE: Sprite = [
  ["#234", "M0 0h.1", 2.6],
  ["#eef", "M0 0h.1", 1.2],
];
const RUST: Sprite = [["#b52", "M-1 0v-5l2 2v3zM1-7v-4l-1.6 1.5zM-1-12v-3l1.4 1z"]];
const UPTURNED: Sprite = [
  ["#753", "M-6 1l2-3 2 1 2-2 3 2 1-1 3 3q-6 3-13 0"],
  ["#211", "M-2 0h4l4 2M-2 0l-5 2", 0.8],
];
const BRANCH: Sprite = [
  ["#dcb", "M-13-1l10-2 14-1M-3-3l5-6 6-2M3-3l6 3", 1.7],
  ["#585", "M8-11l4-2M7-10l5 1M2-9l1-4M10-4l4-2M10-4l4 2M8 0l4 1", 2.2],
];

/** How far a post's top is pulled over at its limit. It is far more than steel would bear, so that it shows. */
const BEND_M = 0.55;
const BENDS: readonly Anchor["kind"][] = ["post", "portable", "fence", "tree"];

/** Where the point this far up an anchor is just now: pulled towards the sail, rocking loose, or torn down. */
function bentPoint(anchor: Anchor, z: number, scene: Scene): Point3 {
  const { id, x, y } = anchor;
  if (!BENDS.includes(anchor.kind)) return { x, y, z };
  const share = z / anchor.heightM.high;
  const torn = Math.min(1, (scene.broken[id] ?? 0) * 4);
  const slop =
    scene.looseAnchor === id ? 0.5 + Math.sin(scene.seconds * 9) * Math.min(0.3, scene.windMs / 40) : 0;
  const pull = Math.min(1.2, scene.bends?.[id] ?? 0) * share * share + slop * share;
  const middle = scene.corners.length > 0 ? centreOf(scene.corners) : { x: x + 1, y };
  const perM = (pull * BEND_M) / (Math.hypot(middle.x - x, middle.y - y) || 1);
  return {
    x: x + (middle.x - x) * perM + torn * share * share * (scene.wind.x < 0 ? -1.6 : 1.6),
    y: y + (middle.y - y) * perM,
    z: z * (1 - torn * share * 0.45 - pull * 0.03),
  };
}

/** The scene's corners, each where its anchor's bend has taken it. */
export function bentCorners({ anchors }: Yard, scene: Scene): SceneCorner[] {
  return scene.corners.map((corner) => {
    const anchor = anchors.find(({ id }) => id === corner.anchor);
    if (!anchor || corner.isDragged || corner.looseSeconds !== undefined) return corner;
    // A corner that is still settling is not yet at its anchor, so it is moved by as much and not to the same place.
    const { x, y, z } = bentPoint(anchor, corner.z, scene);
    return { ...corner, x: corner.x + x - anchor.x, y: corner.y + y - anchor.y, z };
  });
}

export function artOf(
  { anchors }: Site,
  { look, kind }: Pick<Anchor, "look" | "kind">,
): AnchorArt | undefined {
  return kind === "portable" ? PORTABLE : anchors[look ?? kind];
}

/** A filled taper, which is quicker to draw than a wide line. */
function drawPole(pen: Pen, colour: string, spine: readonly Point3[], westM: number, eastM: number): void {
  const side = (asideM: number): Point3[] =>
    spine.map((it) => ({ ...it, x: it.x + asideM * (1 - it.z / 14) }));
  pen.shape(colour, [...side(westM), ...side(eastM).reverse()]);
}

/** Shadows never move, so they belong to the backdrop. */
export function drawAnchorShadow(pen: Pen, site: Site, anchor: Anchor): void {
  const { x, y, heightM } = anchor;
  const { pole } = artOf(site, anchor) ?? PLAIN;
  if (pole) pen.line(SHADOW, pole[1], [anchor, { x: x + heightM.high * 0.4, y: y - heightM.high * 0.1 }]);
}

export function drawAnchor(pen: Pen, site: Site, anchor: Anchor, yard: Yard, scene: Scene): void {
  const { id, x, y, heightM } = anchor;
  const { pole, foot, head, draw } = artOf(site, anchor) ?? PLAIN;
  const top = bentPoint(anchor, heightM.high, scene);
  const torn = Math.min(1, (scene.broken[id] ?? 0) * 4);
  if (scene.looseAnchor === id || (pole && torn > 0)) pen.stamp(UPTURNED, anchor.hub ?? anchor);
  if (scene.guyed === id) pen.line("#eeff", 0.04, [top, { x: x + (x < 6 ? -0.9 : 0.9), y: y - 0.5 }]);
  if (pole) {
    const [colour, widthM] = pole;
    const shares = top.x === x && top.y === y ? [0, 1] : [0, 0.35, 0.6, 0.8, 1];
    const spine = shares.map((share) => bentPoint(anchor, share * heightM.high, scene));
    drawPole(pen, colour, spine, -widthM / 2, widthM / 2);
    drawPole(pen, "#0123", spine, widthM / 8, widthM / 2);
    if (anchor.doubt) pen.stamp(RUST, anchor, { scale: widthM * 4, reach: 8 });
  } else if (torn > 0 && !draw) {
    pen.line("#ffe", 0.16, [top, { x: x + 1.3, y: y - 0.3 * torn, z: top.z - 1.6 * torn }]);
  }
  if (foot) pen.stamp(foot, anchor, { lean: pole ? 0 : torn * 0.5 });
  draw?.(pen, anchor, top, scene, yard);
  if (head) pen.stamp(head, top, { lean: torn * (top.x - x) * 0.6, reach: 9 });
  for (const z of torn > 0 ? [] : new Set([heightM.low, heightM.high]))
    pen.stamp(EYE, bentPoint(anchor, z, scene), { reach: 6 });
  if (scene.branch?.anchor !== id) return;
  const toFall = Math.max(0, 1 - (scene.branch.seconds * 3) ** 2);
  pen.stamp(BRANCH, { x, y: y - 0.2, z: toFall * 5 }, { lean: toFall - 0.15, reach: 14 });
}
