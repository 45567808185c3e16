import type { VNode } from "preact";
import { byId } from "../../shared/core/lists.ts";
import { bracing, marginWith, marginWord, scaled } from "../../shared/rigging/preview/margin.ts";
import type { LullCorner } from "../../shared/rigging/schema/night.ts";
import type { LullMove } from "../../shared/rigging/schema/rig.ts";
import { LoadBar, MARGIN_TONES } from "../night/load-bar.tsx";
import type { Storm } from "./storm-scene.ts";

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
