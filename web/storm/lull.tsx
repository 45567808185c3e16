import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import hints from "../../content/help/hints.json" with { type: "json" };
import { byId } from "../../shared/core/lists.ts";
import { dollars } from "../../shared/core/words.ts";
import { bracing, marginWith, marginWord, scaled } from "../../shared/rigging/preview/index.ts";
import type { LullCorner, LullMove, LullView } from "../../shared/schema/rigging/index.ts";
import { ForecastChart } from "../night/forecast-chart.tsx";
import { LoadBar, MARGIN_TONES } from "../night/load-bar.tsx";
import type { NightProps } from "../night/night-screen.tsx";
import { Stage } from "../night/stage.tsx";
import { clockTime, span } from "../night/words.ts";
import { announce } from "../ui/announce.tsx";
import { ActionBar, Button, IconButton } from "../ui/button.tsx";
import { Choice } from "../ui/choice.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Hint } from "../ui/hint.tsx";
import { lazy } from "../ui/lazy.tsx";
import { Aftermath } from "./aftermath.tsx";
import { isPastSaving } from "./lull-advice.tsx";
import { MovePicker, moveLabel } from "./lull-move.tsx";
import { StormLog, spokenSummary } from "./storm-log.tsx";
import { frameAt, type Storm } from "./storm-scene.ts";

const DronePicker = lazy(async () => (await import("../rig/kit.tsx")).DronePicker);

interface CornerProps {
  storm: Storm;
  corner: LullCorner;
  move: LullMove;
  overtime: boolean;
}

/** A corner against what is still to come, with the chosen refit and overtime counted in. */
function CornerAhead({ storm: { sheet, rig }, corner, move, overtime }: CornerProps): VNode {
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

export function Lull({
  view,
  send,
  playback,
  storm,
  lull,
}: NightProps & { storm: Storm; lull: LullView }): VNode {
  const { sheet } = view;
  const { odds } = sheet.forecast;
  const [move, setMove] = useState<LullMove>({ kind: "ride" });
  const [wantsOvertime, setWantsOvertime] = useState(false);
  const [drones, setDrones] = useState<string[]>([]);
  const [showsForecast, setShowsForecast] = useState(false);
  const canOvertime = lull.overtimeOffered && move.kind !== "cut";
  const moreChoices = useRef<HTMLDivElement>(null);
  const canLaunch = lull.dronesReady.length > 0 && lull.droneSlotsLeft > 0;
  const refitted = move.kind === "refit" && move.anchor;
  const stillDown = lull.corners.find(({ anchor, state }) => state !== "holding" && anchor !== refitted);
  const overtime = canOvertime && !stillDown && wantsOvertime;
  // Drones, a refit or a new tension add choices, which on a phone would start under the action bar.
  useEffect(() => {
    const choices = moreChoices.current;
    if (!choices || (move.kind === "ride" && !canLaunch)) return;
    // The drones arrive late, with their code.
    const observer = new ResizeObserver(() => scrollTo(0, document.body.scrollHeight));
    observer.observe(choices);
    return () => observer.disconnect();
  }, [move.kind]);
  useEffect(() => announce(`The lull. ${spokenSummary(storm)}`), []);
  return (
    <Stage kind="lull" picture={<Aftermath storm={storm} light="storm" />}>
      <div class="night-status">
        <div>
          <h1>The lull · {clockTime(lull.hour)}</h1>
          <p class="soft">
            Peak {Math.round(lull.peakGustMs)} m/s so far,{" "}
            {span(overtime ? odds.squallGustMs : odds.secondGustMs, 0)} to come
          </p>
        </div>
        <b class="display storm-garden">Garden {lull.health}</b>
        <IconButton icon="sheet" label="Forecast and log" onClick={() => setShowsForecast(true)} />
      </div>
      <ul class="plain" aria-label="Corners, against what is to come">
        {lull.corners.map((corner) => (
          <CornerAhead key={corner.anchor} storm={storm} corner={corner} move={move} overtime={overtime} />
        ))}
      </ul>
      <div ref={moreChoices} class="storm-choices">
        <MovePicker
          view={view}
          lull={lull}
          tension={frameAt(storm.timeline, storm.timeline.frames.length).tension}
          move={move}
          onChange={setMove}
        />
        {canOvertime && (
          <Choice
            label="Overtime"
            value={overtime}
            options={[
              { value: false, label: "Knock off", note: `at ${clockTime(sheet.forecast.endHour)}` },
              {
                value: true,
                label: `Overtime +${dollars(sheet.terms.overtimeBonus)}`,
                note: stillDown
                  ? `refit ${stillDown.anchor} first`
                  : `squall of ${span(odds.squallGustMs, 0)} m/s`,
                disabled: stillDown !== undefined,
              },
            ]}
            onChange={setWantsOvertime}
          />
        )}
        {canLaunch && (
          <>
            <DronePicker
              gear={sheet.gear}
              ready={lull.dronesReady}
              slots={lull.droneSlotsLeft}
              chosen={drones}
              onChange={setDrones}
            />
            <p class="small soft">Launched now, a drone meets the second blow.</p>
          </>
        )}
      </div>
      <div class="stage-extra">
        <ForecastChart forecast={sheet.forecast} outlook={view.outlook} />
      </div>
      <ActionBar>
        {!isPastSaving(lull) && <Hint id="lull">{hints.lull}</Hint>}
        <Button
          kind="primary"
          onClick={() => send({ type: "lull", move, overtime, ...(drones.length > 0 && { drones }) })}
        >
          {moveLabel(sheet.gear, move)}
          {overtime && " · overtime"}
        </Button>
      </ActionBar>
      {showsForecast && (
        <Dialog title="The rest of the night" onClose={() => setShowsForecast(false)}>
          <ForecastChart forecast={sheet.forecast} outlook={view.outlook} />
          <StormLog storm={storm} onReplay={playback.replay} />
        </Dialog>
      )}
    </Stage>
  );
}
