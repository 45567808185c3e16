import { useComputed, useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { at, byId, maxBy } from "../../../shared/core/lists.ts";
import { afterMove } from "../../../shared/rigging/preview/moved.ts";
import { strainOf } from "../../../shared/rigging/preview/prospect.ts";
import { reachOf, shelteredPatch } from "../../../shared/rigging/preview/shelter.ts";
import type { NightView } from "../../../shared/rigging/schema/night.ts";
import type { LullMove, Rig } from "../../../shared/rigging/schema/rig.ts";
import { announce } from "../../base/ui/announce.tsx";
import { Button } from "../../base/ui/button.tsx";
import { play } from "../../base/ui/sound.ts";
import { CornerRow } from "../stage/corner-row.tsx";
import { coverOf, litBy } from "../stage/cover.ts";
import { pointOf, type Tie } from "../stage/drag.ts";
import type { Gauge } from "../stage/gauge.ts";
import { usePicture } from "../stage/stage.tsx";
import { type CornerMark, Ties } from "../stage/ties.tsx";
import { gaugeInWords } from "../stage/words.ts";
import { lookOf } from "../yard/looks.ts";
import type { Drag } from "../yard/rig-scene.ts";
import type { Scene } from "../yard/scene.ts";
import { moveLabel, RIDE } from "./moves.ts";
import { pausePainter } from "./paint-storm.ts";
import type { Storm } from "./storm-scene.ts";

// What the lull and knock-off share: a storm stopped for one move, which is tried out on the sail before it is made.

interface PauseProps {
  view: NightView;
  storm: Storm;
  /** As it hangs now. */
  rig: Rig;
  /** All that may be made, riding it out among them. */
  moves: readonly LullMove[];
  /** What is to come for each corner that a move leaves up, by its anchor. */
  gaugesAfter: (move: LullMove) => Readonly<Record<string, Gauge>>;
}

export interface Pause extends PauseProps {
  move: LullMove;
  choose: (move: LullMove) => void;
  /** The rig after the move. Each corner keeps its place in the list. */
  moved: Rig;
  corners: CornerMark[];
  /** The place in the list of the corner in hand. */
  selected: number;
  select: (corner: number) => void;
}

export function usePause(props: PauseProps): Pause {
  const { view, rig, gaugesAfter } = props;
  const [move, setMove] = useState(RIDE);
  const moved = afterMove(rig, move);
  const gauges = gaugesAfter(move);
  const corners = moved.corners.map(({ anchor, high }) => ({
    anchor,
    high,
    gauge: gauges[anchor],
    isDown: !gauges[anchor],
  }));
  const [selected, select] = useState(() => {
    const worst = maxBy(corners, ({ gauge }) => (gauge ? strainOf(gauge) : Number.MAX_VALUE));
    return worst ? corners.indexOf(worst) : 0;
  });
  const choose = (next: LullMove): void => {
    setMove(next);
    play("clip");
    announce(`${moveLabel(view.sheet, next)}: ${outlookAfter(props, next)}.`);
  };
  return { ...props, move, choose, moved, corners, selected, select };
}

/** Such as "A safe, C close, D safe". */
export function outlookAfter({ gaugesAfter }: PauseProps, move: LullMove): string {
  const each = Object.entries(gaugesAfter(move)).map(([anchor, { word }]) => `${anchor} ${word}`);
  return each.sort().join(", ") || "no sail";
}

/** Where the corner at this place in the list could go, its own tie among them, and the move that takes it there. */
function retiesOf({ rig, moves }: Pause, corner: number): (Tie & { move: LullMove })[] {
  const { anchor, high } = at(rig.corners, corner);
  const away = moves.flatMap((move) =>
    move.kind === "retie" && move.anchor === anchor ? { anchor: move.to, high: move.high, move } : [],
  );
  return [{ anchor, high, move: RIDE }, ...away];
}

/** The scene with the move made. At the lull the cloth is clear, and shows what the second blow will find covered. */
function tried({ view, move, moved, corners }: Pause, drag: Drag | null, scene: Scene): Scene {
  if (move.kind === "cut") return { ...scene, corners: [], patch: [] };
  const sail = corners.map((corner, index) => {
    if (corner.anchor === drag?.anchor) return { anchor: corner.anchor, ...drag.to, isDragged: true };
    return corner.isDown
      ? at(scene.corners, index)
      : { anchor: corner.anchor, ...pointOf(view.sheet.yard, corner) };
  });
  const hung = { ...scene, corners: sail, tension: moved.tension };
  if (!view.lull) return hung;
  const isUp = (index: number): boolean => !at(corners, index).isDown || at(sail, index).isDragged === true;
  const patch = shelteredPatch(sail, reachOf(view.sheet.gear, moved), at(view.outlook.driftSpan, 1));
  const shown = { ...hung, patch: patch.filter((_, index) => isUp(index)), isClear: true };
  return litBy(coverOf(view, moved, sail, isUp), view, shown);
}

/** The stopped storm, with rings on its corners that can be taken in hand. */
export function PausedYard({ pause }: { pause: Pause }): VNode {
  const { view, storm, move, corners, selected, select, choose } = pause;
  const drag = useSignal<Drag | null>(null);
  const isDragging = useComputed(() => drag.value !== null).value;
  const painter = useMemo(
    () => pausePainter(storm, (scene) => tried(pause, drag.peek(), scene), isDragging),
    [storm, move, isDragging],
  );
  const up = corners.filter(({ isDown }) => !isDown).length;
  usePicture({
    light: lookOf(view.sheet).light,
    label: `The yard, with ${up} corners up`,
    painter,
    restless: true,
  });

  const placeOf = (anchor: string): number => corners.findIndex((corner) => corner.anchor === anchor);
  const retie = (corner: number, to: Tie): void => {
    const ties = retiesOf(pause, corner).filter(({ anchor }) => anchor === to.anchor);
    choose((ties.find(({ high }) => high === to.high) ?? at(ties, 0)).move);
    select(corner);
  };
  const inHand = drag.peek() ? placeOf(drag.peek()?.anchor ?? "") : selected;
  return (
    <Ties
      yard={view.sheet.yard}
      corners={corners}
      free={Object.fromEntries(retiesOf(pause, inHand).map(({ anchor }) => [anchor, true]))}
      selected={at(corners, selected).anchor}
      showsRatings={view.lull !== null}
      handling={{
        drag,
        tiesFor: (anchor) => retiesOf(pause, placeOf(anchor)),
        retie: (anchor, to) => retie(placeOf(anchor), to),
      }}
      onTap={(anchor) =>
        placeOf(anchor) < 0
          ? retie(selected, { anchor, high: at(corners, selected).high })
          : select(placeOf(anchor))
      }
    />
  );
}

/** Such as "C is close: 2.4–3.3 kN against 3.2." */
export function selectedInWords({ corners, selected, moves }: Pause): string {
  const { anchor, gauge } = at(corners, selected);
  if (gauge) return `${anchor} is ${gaugeInWords(gauge)}.`;
  const canRefit = moves.some((it) => it.kind === "refit" && it.anchor === anchor);
  return `${anchor} is down.${canRefit ? " A new fitting puts it back." : ""}`;
}

/** The moves that the corner in hand can make. */
export function MoveRow({ pause }: { pause: Pause }): VNode {
  const { view, rig, moves, move, choose, corners, selected } = pause;
  const { gear, yard } = view.sheet;
  const [was, now] = [at(rig.corners, selected), at(corners, selected)];
  const refits = moves.flatMap((it) => (it.kind === "refit" && it.anchor === was.anchor ? it : []));
  const hoist = retiesOf(pause, selected).find(
    ({ anchor, high }) => anchor === now.anchor && high !== now.high,
  );
  return (
    <CornerRow
      gear={gear}
      anchor={byId(yard.anchors, now.anchor)}
      high={now.high}
      fitting={move.kind === "refit" && move.anchor === was.anchor ? move.fitting : null}
      offered={refits.map(({ fitting }) => fitting)}
      onHeight={hoist && (() => choose(hoist.move))}
      onFitting={(fitting) => choose({ kind: "refit", anchor: was.anchor, fitting })}
    >
      <Button disabled={move.kind === "ride"} onClick={() => choose(RIDE)}>
        Undo
      </Button>
    </CornerRow>
  );
}
