import type { VNode } from "preact";
import { at, byId, maxBy } from "../../shared/core/lists.ts";
import { dollars } from "../../shared/core/words.ts";
import { fittingsOn, inStock } from "../../shared/rigging/preview/stock.ts";
import type { Gear } from "../../shared/rigging/schema/job.ts";
import type { LullView, NightView } from "../../shared/rigging/schema/night.ts";
import type { LullMove, Tension } from "../../shared/rigging/schema/rig.ts";
import { TENSION_NOTES } from "../night/words.ts";
import { Choice } from "../ui/choice.tsx";
import { LullAdvice } from "./lull-advice.tsx";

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
