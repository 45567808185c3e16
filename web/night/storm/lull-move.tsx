import type { VNode } from "preact";
import hints from "../../../content/help/hints.json" with { type: "json" };
import { at, byId } from "../../../shared/core/lists.ts";
import { dollars, fill } from "../../../shared/core/words.ts";
import { marginWord } from "../../../shared/rigging/preview/margin.ts";
import { bestRefit, isSameMove } from "../../../shared/rigging/preview/prospect.ts";
import type { Gear } from "../../../shared/rigging/schema/job.ts";
import type { CornerAhead, LullCorner, LullView, NightView } from "../../../shared/rigging/schema/night.ts";
import type { LullMove, Tension } from "../../../shared/rigging/schema/rig.ts";
import { Choice } from "../../base/ui/choice.tsx";
import { LoadBar, MARGIN_TONES } from "../stage/load-bar.tsx";
import { TENSION_NOTES } from "../stage/words.ts";

interface LullAdviceProps {
  gear: Gear;
  lull: LullView;
  /** The tension that the sail has now. */
  tension: Tension;
  move: LullMove;
}

function adviceOn({ gear, lull, tension, move }: LullAdviceProps): string {
  if (move.kind === "cut") return hints.cut;
  if (lull.pastSaving) return hints.pastSaving;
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
  gear: Gear;
  corner: LullCorner;
  move: LullMove;
  /** What is to come for it after the answer as it stands. Nothing is, for a corner that is down. */
  ahead: CornerAhead["job"] | undefined;
}

const DOWN = { holding: "Taken down.", blown: "Blown.", "torn-out": "Torn out for good." };

export function CornerRow({ gear, corner, move, ahead }: CornerProps): VNode {
  const { anchor, state } = corner;
  const isRefit = move.kind === "refit" && move.anchor === anchor;
  const fitting = gear.fittings.find(({ id }) => id === (isRefit ? move.fitting : corner.fitting));
  const word = ahead && marginWord(ahead.loadKn, ahead.holdsKn);
  const wear = corner.wear >= 0.005 ? `, ${Math.round(corner.wear * 100)}% worn` : "";
  return (
    <li class="night-corner">
      <span class={ahead ? "badge" : "badge alarmed"}>{anchor}</span>
      <span class="storm-anchor">
        {fitting?.name ?? "Drone's clip"}
        <small class="soft">{isRefit ? "new" : `took ${corner.peakKn.toFixed(1)} kN${wear}`}</small>
      </span>
      {word ? (
        <LoadBar {...ahead} word={word} tone={MARGIN_TONES[word]} />
      ) : (
        <b class="bad small">{DOWN[state]}</b>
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
  const refits = lull.prospects.flatMap(({ move }) => (move.kind === "refit" ? move : []));
  const otherTensions = gear.tensions.filter(({ id }) => id !== tension);
  const openings: Record<LullMove["kind"], LullMove | undefined> = {
    ride: { kind: "ride" },
    refit: bestRefit(gear, lull, refits),
    tension: { kind: "tension", tension: at(otherTensions, 0).id },
    cut: { kind: "cut" },
    retie: lull.reties?.[0],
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
            options={lull.corners.map(({ anchor }) => ({
              value: anchor,
              label: anchor,
              disabled: !refits.some((it) => it.anchor === anchor),
            }))}
            onChange={(anchor) =>
              onChange(
                bestRefit(
                  gear,
                  lull,
                  refits.filter((it) => it.anchor === anchor),
                ) ?? move,
              )
            }
          />
          <Choice
            label="New fitting"
            value={move.fitting}
            options={gear.fittings.map((it) => ({
              value: it.id,
              label: it.name,
              note: `${dollars(it.price)} · ${it.holdsKn} kN`,
              disabled: !refits.some((refit) => isSameMove(refit, { ...move, fitting: it.id })),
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
