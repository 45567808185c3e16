import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import hints from "../../../content/help/hints.json" with { type: "json" };
import { byId } from "../../../shared/core/lists.ts";
import { dollars } from "../../../shared/core/words.ts";
import { whyIdle } from "../../../shared/rigging/preview/drones.ts";
import { cornersAhead } from "../../../shared/rigging/preview/prospect.ts";
import type { JobSheet } from "../../../shared/rigging/schema/job.ts";
import type { LullView } from "../../../shared/rigging/schema/night.ts";
import type { LullMove } from "../../../shared/rigging/schema/rig.ts";
import { announce } from "../../base/ui/announce.tsx";
import { ActionBar, Button, IconButton } from "../../base/ui/button.tsx";
import { Choice } from "../../base/ui/choice.tsx";
import { Dialog } from "../../base/ui/dialog.tsx";
import { Hint } from "../../base/ui/hint.tsx";
import { lazy } from "../../base/ui/waiting.tsx";
import { ForecastChart } from "../stage/forecast-chart.tsx";
import { type NightProps, Stage } from "../stage/stage.tsx";
import { clockTime, span } from "../stage/words.ts";
import { Aftermath } from "./aftermath.tsx";
import { CornerRow, MovePicker, moveLabel } from "./lull-move.tsx";
import { StormLog, spokenSummary } from "./storm-log.tsx";
import { frameAt, type Storm } from "./storm-scene.ts";

const DronePicker = lazy(async () => (await import("../rig/kit.tsx")).DronePicker);

interface ChoicesProps {
  kind: LullMove["kind"];
  canLaunch: boolean;
  children: ComponentChildren;
}

/** Drones, a refit or a new tension add choices, which on a phone would start under the action bar. */
function Choices({ kind, canLaunch, children }: ChoicesProps): VNode {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!box.current || (kind === "ride" && !canLaunch)) return;
    // The drones arrive late, with their code.
    const observer = new ResizeObserver(() => scrollTo(0, document.body.scrollHeight));
    observer.observe(box.current);
    return () => observer.disconnect();
  }, [kind]);
  return (
    <div ref={box} class="storm-choices">
      {children}
    </div>
  );
}

interface OvertimeProps {
  sheet: JobSheet;
  /** The anchor of a corner that the chosen move leaves down. */
  stillDown: string | undefined;
  value: boolean;
  onChange: (overtime: boolean) => void;
}

function OvertimeChoice({ sheet: { forecast, terms }, stillDown, value, onChange }: OvertimeProps): VNode {
  const options = [
    { value: false, label: "Knock off", note: `at ${clockTime(forecast.endHour)}` },
    {
      value: true,
      label: `Overtime +${dollars(terms.overtimeBonus)}`,
      note: stillDown ? `refit ${stillDown} first` : `squall of ${span(forecast.odds.squallGustMs, 0)} m/s`,
      disabled: stillDown !== undefined,
    },
  ];
  return <Choice label="Overtime" value={value} options={options} onChange={onChange} />;
}

interface LullProps extends NightProps {
  storm: Storm;
  lull: LullView;
}

export function Lull({ view, send, playback, storm, lull }: LullProps): VNode {
  const { sheet } = view;
  const { odds } = sheet.forecast;
  const [move, setMove] = useState<LullMove>({ kind: "ride" });
  const [wantsOvertime, setWantsOvertime] = useState(false);
  const [picked, setDrones] = useState<string[]>([]);
  const [showsForecast, setShowsForecast] = useState(false);
  const ahead = cornersAhead(lull, move, picked);
  const isSailUp = ahead.length > 0;
  const drones = picked.filter(
    (id) => !whyIdle(byId(sheet.gear.drones, id).effect, sheet.forecast, isSailUp),
  );
  const canOvertime = lull.overtimeOffered && move.kind !== "cut";
  const canLaunch = lull.dronesReady.length > 0 && lull.droneSlotsLeft > 0;
  const refitted = move.kind === "refit" && move.anchor;
  const stillDown = lull.corners.find(({ anchor, state }) => state !== "holding" && anchor !== refitted);
  const overtime = canOvertime && !stillDown && wantsOvertime;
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
          <CornerRow
            key={corner.anchor}
            gear={sheet.gear}
            corner={corner}
            move={move}
            ahead={ahead.find(({ anchor }) => anchor === corner.anchor)?.[overtime ? "overtime" : "job"]}
          />
        ))}
      </ul>
      <Choices kind={move.kind} canLaunch={canLaunch}>
        <MovePicker
          view={view}
          lull={lull}
          tension={frameAt(storm.timeline, storm.timeline.frames.length).tension}
          move={move}
          onChange={setMove}
        />
        {canOvertime && (
          <OvertimeChoice
            sheet={sheet}
            stillDown={stillDown?.anchor}
            value={overtime}
            onChange={setWantsOvertime}
          />
        )}
        {canLaunch && (
          <>
            <DronePicker
              sheet={sheet}
              isSailUp={isSailUp}
              ready={lull.dronesReady}
              slots={lull.droneSlotsLeft}
              chosen={drones}
              onChange={setDrones}
            />
            <p class="small soft">Launched now, a drone meets the second blow.</p>
          </>
        )}
      </Choices>
      <div class="stage-extra">
        <ForecastChart forecast={sheet.forecast} outlook={view.outlook} />
      </div>
      <ActionBar>
        {!lull.pastSaving && <Hint id="lull">{hints.lull}</Hint>}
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
