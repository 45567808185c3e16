import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { at, minBy, sumBy } from "../../../shared/core/lists.ts";
import { clamp } from "../../../shared/core/maths.ts";
import { dollars } from "../../../shared/core/words.ts";
import type { Point, Yard } from "../../../shared/rigging/schema/yard.ts";
import { Icon } from "../../base/ui/icon.tsx";
import { pointOf, type Tie } from "./drag.ts";
import { Leaders, MARK, spread, Tag } from "./marks.tsx";
import { useFraming } from "./stage.tsx";

/** The id that a yard's clearway goes by among its extras. */
export const CLEARWAY = "clearway";

/** Everything in a yard that wears a price tag, and where it stands. */
export function taggedIn({ extras = [], clearway: way }: Yard): NonNullable<Yard["extras"]> {
  const middle = way && { ...way, id: CLEARWAY, x: way.x + way.widthM / 2, y: way.y + way.depthM / 2 };
  return middle ? [...extras, middle] : extras;
}

/** Where a tag may hang from its thing's feet, in pixels, the nearest first. */
const TAG_SPOTS: readonly Point[] = [10, 26, -34, 44, -52].flatMap((y) =>
  [0, -26, 26].map((x) => ({ x, y })),
);
const TAG_PX = { height: 22, perLetter: 6, plain: 48 };
/** An anchor's mark, with the figure under it. */
const FACE = { width: 32, height: 44, drop: 6 };

/** Roughly what an extra fills, which no tag should hide. */
const BODY = { width: 36, height: 24 };

interface Box extends Point {
  width: number;
  height: number;
}

function overlapOf(a: Box, b: Box): number {
  const across = (a.width + b.width) / 2 - Math.abs(a.x - b.x);
  return Math.max(0, across) * Math.max(0, (a.height + b.height) / 2 - Math.abs(a.y - b.y));
}

interface PriceTagsProps {
  yard: Yard;
  corners: readonly Tie[];
  /** The ids of those that the sail would earn. Null while there is no sail, when tags give names too. */
  paying: readonly string[] | null;
}

/** Each tag takes the nearest spot that the anchors' marks, the extras and the other tags leave clearest. */
export function PriceTags({ yard, corners, paying }: PriceTagsProps): VNode | null {
  const framing = useFraming();
  const things = taggedIn(yard);
  const places = useMemo(() => {
    if (!framing) return [];
    const { see, width: edge } = framing.camera;
    const ties = yard.anchors.map(
      ({ id }) => corners.find((it) => it.anchor === id) ?? { anchor: id, high: false },
    );
    const marks = spread(
      framing,
      ties.map((tie) => see(pointOf(yard, tie))),
      MARK,
    );
    const faces = marks.map(({ x, y }) => ({ ...FACE, x, y: y + FACE.drop }));
    const bodies = things.map(({ x, y }) => ({ ...BODY, ...see({ x, y, z: 0.6 }) }));
    const taken: Box[] = [...faces, ...bodies];
    for (const { name, x, y } of things) {
      const feet = see({ x, y });
      const width = TAG_PX.plain + (paying ? 0 : name.length * TAG_PX.perLetter - 10);
      const boxes = TAG_SPOTS.map((spot) => ({
        x: clamp(feet.x + spot.x, width / 2, edge - width / 2),
        y: feet.y + spot.y,
        width,
        height: TAG_PX.height,
      }));
      const cost = (box: Box): number => sumBy(taken, (it) => overlapOf(box, it)) + 25 * boxes.indexOf(box);
      taken.push(minBy(boxes, cost) ?? at(boxes, 0));
    }
    return taken.slice(faces.length + bodies.length);
  }, [framing, yard, JSON.stringify(corners), !paying]);
  return (
    framing && (
      <div class="stage-marks" aria-hidden="true">
        <Leaders points={things.map(({ x, y }) => framing.camera.see({ x, y }))} places={places} />
        {things.map(({ id, name, pay }, index) => (
          <Tag key={id} place={at(places, index)} tone={paying?.includes(id) ? "paid" : ""}>
            {paying ? paying.includes(id) && <Icon name="tick" /> : `${name} `}
            {dollars(pay)}
          </Tag>
        ))}
      </div>
    )
  );
}
