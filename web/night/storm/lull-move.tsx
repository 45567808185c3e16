import type { VNode } from "preact";
import hints from "../../../content/help/hints.json" with { type: "json" };
import { at, byId, maxBy } from "../../../shared/core/lists.ts";
import { dollars, fill } from "../../../shared/core/words.ts";
import { bracing, marginWith, marginWord, scaled } from "../../../shared/rigging/preview/margin.ts";
import { fittingsOn, inStock } from "../../../shared/rigging/preview/stock.ts";
import type { Gear } from "../../../shared/rigging/schema/job.ts";
import type { LullCorner, LullView, NightView } from "../../../shared/rigging/schema/night.ts";
import type { LullMove, Tension } from "../../../shared/rigging/schema/rig.ts";
import { Choice } from "../../base/ui/choice.tsx";
import { LoadBar, MARGIN_TONES } from "../stage/load-bar.tsx";
import { TENSION_NOTES } from "../stage/words.ts";
import type { Storm } from "./storm-scene.ts";

const CORNERS_TO_WIN = 3;

/** The lull can refit one blown corner. Nothing raises a torn-out one, and a drone catches a corner only as it goes. */
export function isPastSaving({ corners }: LullView): boolean {
  const holding = corners.filter(({ state }) => state === "holding").length;
  const refits = corners.some(({ state }) => state === "blown") ? 1 : 0;
  return holding + refits < CORNERS_TO_WIN;
}

interface LullAdviceProps {
  gear: Gear;
  lull: LullView;
  /** The tension that the sail has now. */
  tension: Tension;
  move: LullMove;
}

function adviceOn({ gear, lull, tension, move }: LullAdviceProps): string {
  if (move.kind === "cut") return hints.cut;
  if (isPastSaving(lull)) return hints.pastSaving;
  if (move.kind !== "tension") return "";
  const widening = byId(gear.tensions, move.tension).reach / byId(gear.tensions, tension).reach;
  const percent = Math.round(Math.abs(widening ** 2 - 1) * 100);
  return fill(widening > 1 ? hints.tighter : hints.slacker, { percent });
}

/** What the chosen move would do, where the corners' bars cannot show it. */
export function LullAdvice(props: LullAdviceProps): VNode {
  return (
    <p class="storm-advice small warn" aria-live="polite">
      {adviceOn(props)}
    </p>
  );
}

interface CornerProps {
  storm: Storm;
  corner: LullCorner;
  move: LullMove;
  overtime: boolean;
}

/** A corner against what is still to come, with the chosen refit and overtime counted in. */
export function CornerAhead({ storm: { sheet, rig }, corner, move, overtime }: CornerProps): VNode {
  const { anchor, state, squallKn } = corner;
  const isRefit = move.kind === "refit" && move.anchor === anchor;
  const fitting = sheet.gear.fittings.find(({ id }) => id === (isRefit ? move.fitting : corner.fitting));
  const anchorKn = scaled(byId(sheet.yard.anchors, anchor).ratingKn, bracing(sheet.gear, rig, anchor));
  const loadKn = overtime ? squallKn : corner.aheadKn;
  const { holdsKn } =
    isRefit && fitting
      ? marginWith({ loadKn, squallKn, snatchShare: 0, wear: 0 }, fitting, anchorKn)
      : corner;
  const word = marginWord(loadKn, holdsKn);
  const isUp = state === "holding" || isRefit;
  const wear = corner.wear >= 0.005 ? `, ${Math.round(corner.wear * 100)}% worn` : "";
  return (
    <li class="night-corner">
      <span class={isUp ? "badge" : "badge alarmed"}>{anchor}</span>
      <span class="storm-anchor">
        {fitting?.name ?? "Drone's clip"}
        <small class="soft">{isRefit ? "new" : `took ${corner.peakKn.toFixed(1)} kN${wear}`}</small>
      </span>
      {isUp ? (
        <LoadBar loadKn={loadKn} holdsKn={holdsKn} word={word} tone={MARGIN_TONES[word]} />
      ) : (
        <b class="bad small">{state === "blown" ? "Blown. It can be refitted." : "Torn out for good."}</b>
      )}
    </li>
  );
}

interface MoveProps {
  view: NightView;
  lull: LullView;
  /** The tension that the sail has now. */
  tension: Tension;
  move: LullMove;
  onChange: (move: LullMove) => void;
}

export function moveLabel(gear: Gear, move: LullMove): string {
  if (move.kind === "refit")
    return `Refit ${move.anchor} · ${dollars(byId(gear.fittings, move.fitting).price)}`;
  if (move.kind === "tension") return `Go ${byId(gear.tensions, move.tension).name}`;
  return move.kind === "cut" ? "Cut it down" : "Ride it out";
}

/** The one thing that may be done at the lull. */
export function MovePicker({ view, lull, tension, move, onChange }: MoveProps): VNode {
  const { gear } = view.sheet;
  const inReach = inStock(gear, fittingsOn(view.rig?.corners ?? [])).filter(
    ({ price }) => price <= view.cash,
  );
  const refittable = lull.corners.filter(({ state }) => state !== "torn-out");
  const neediest = maxBy(refittable, (it) => (it.state === "blown" ? 99 : it.aheadKn.high / it.holdsKn.low));
  const enough = inReach.find(({ holdsKn }) => holdsKn > (neediest?.squallKn.high ?? 0)) ?? inReach.at(-1);
  const otherTensions = gear.tensions.filter(({ id }) => id !== tension);
  const openings: Record<LullMove["kind"], LullMove | undefined> = {
    ride: { kind: "ride" },
    refit: neediest && enough && { kind: "refit", anchor: neediest.anchor, fitting: enough.id },
    tension: { kind: "tension", tension: at(otherTensions, 0).id },
    cut: { kind: "cut" },
  };
  return (
    <>
      <Choice<LullMove["kind"]>
        label="Your one move"
        value={move.kind}
        options={[
          { value: "ride", label: "Ride" },
          { value: "refit", label: "Refit", disabled: !openings.refit },
          { value: "tension", label: "Tension" },
          { value: "cut", label: "Cut" },
        ]}
        onChange={(kind) => onChange(openings[kind] ?? move)}
      />
      {move.kind === "refit" && (
        <>
          <Choice
            label="Corner to refit"
            value={move.anchor}
            options={lull.corners.map(({ anchor, state }) => ({
              value: anchor,
              label: anchor,
              disabled: state === "torn-out",
            }))}
            onChange={(anchor) => onChange({ ...move, anchor })}
          />
          <Choice
            label="New fitting"
            value={move.fitting}
            options={gear.fittings.map((it) => ({
              value: it.id,
              label: it.name,
              note: `${dollars(it.price)} · ${it.holdsKn} kN`,
              disabled: !inReach.includes(it),
            }))}
            onChange={(fitting) => onChange({ ...move, fitting })}
          />
        </>
      )}
      {move.kind === "tension" && (
        <Choice
          label="New tension"
          value={move.tension}
          options={gear.tensions.map(({ id, name }) => ({
            value: id,
            label: name,
            note: id === tension ? "as it is" : TENSION_NOTES[id],
            disabled: id === tension,
          }))}
          onChange={(next) => onChange({ kind: "tension", tension: next })}
        />
      )}
      <LullAdvice gear={gear} lull={lull} tension={tension} move={move} />
    </>
  );
}
