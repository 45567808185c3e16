import "./night.css";
import type { ComponentChildren, VNode } from "preact";
import { useCallback, useContext, useEffect, useState } from "preact/hooks";
import { downwind } from "../../shared/rigging/preview/windage.ts";
import type { JobSheet } from "../../shared/rigging/schema/job.ts";
import { Watching } from "../base/api/send.ts";
import { useBackSteps } from "../base/ui/back-steps.ts";
import { ActionBar, Button } from "../base/ui/button.tsx";
import { prefersStillness } from "../base/ui/theme.ts";
import { lazy } from "../base/ui/waiting.tsx";
import { useDraft } from "./rig/kept-drafts.ts";
import { CallStamp } from "./stage/call-stamp.tsx";
import { isStormy } from "./stage/first-night.ts";
import type { NightProps } from "./stage/playback.ts";
import { Dock, Stage, usePicture } from "./stage/stage.tsx";
import { paintUnrigged } from "./yard/pieces.ts";
import { EMPTY_SCENE } from "./yard/scene.ts";
import { paintWind } from "./yard/wind.ts";
import type { Painter } from "./yard/yard-canvas.tsx";

const RigEditor = lazy(
  async () => (await import("./rig/rig-editor.tsx")).RigEditor,
  (standIn) => <Dock>{standIn}</Dock>,
);
const AfterLockIn = lazy(
  async () => (await import("./after-lock-in.tsx")).AfterLockIn,
  (standIn) => <Dock>{standIn}</Dock>,
);

/** What a week or a Callout opens on, under the game's name and over its first yard. */
export interface Billing {
  /** A line under the game's name. */
  masthead: string;
  /** Above the button, and beneath it. */
  lead: ComponentChildren;
  foot?: ComponentChildren;
}

/** Enough to set the plants and the trees going. */
const RISING_WIND_MS = 9;

function Poster({
  sheet,
  masthead,
  lead,
  foot,
  onStart,
}: Billing & { sheet: JobSheet; onStart: () => void }): VNode {
  const isStill = prefersStillness();
  const painter = useCallback<Painter>((pen, seconds) => {
    const wind = downwind(sheet.forecast.beforeDeg);
    const scene = { ...EMPTY_SCENE, wind, windMs: RISING_WIND_MS, seconds: isStill ? 1 : seconds };
    paintUnrigged(pen, sheet.yard, scene);
    paintWind(pen, sheet.yard, scene);
    return !isStill;
  }, []);
  const label = `${sheet.yard.name ?? "The yard"}, before any rigging`;
  usePicture({ light: isStormy(sheet) ? "brewing" : "afternoon", label, painter, restless: !isStill });
  return (
    <>
      <div class="stage-head night night-masthead">
        <h1>Second Wind</h1>
        <p>{masthead}</p>
      </div>
      <Dock>
        {lead}
        <ActionBar>
          <Button kind="primary" onClick={onStart}>
            Rig the yard
          </Button>
        </ActionBar>
        {foot}
      </Dock>
    </>
  );
}

interface NightScreenProps extends NightProps {
  /** What the job sheet should say about the week around it. */
  notes: ComponentChildren;
  /** For the poster, on a first night. */
  billing: Billing | false;
}

/** One night, on one stage: arrival, rig, storm, lull, knock-off and dawn. */
export function NightScreen({ notes, billing, ...props }: NightScreenProps): VNode {
  const { view, send } = props;
  const watching = useContext(Watching);
  const isRigging = view.phase === "rig";
  const hasPulled = view.pulls.length > 0;
  const { isBegun } = useDraft(view);
  const [isPastPoster, setPastPoster] = useState(hasPulled || isBegun);
  const poster = isRigging && !(watching ? hasPulled : isPastPoster) && billing;
  // Once the rig is locked in, Back has no poster to go to.
  useBackSteps(billing && isRigging && !poster ? 1 : 0, (depth) => setPastPoster(depth > 0));
  useEffect(() => {
    if (!poster) void AfterLockIn.preload();
  }, [!poster]);

  if (poster) {
    return (
      <Stage key="poster" sheet={view.sheet}>
        <Poster
          sheet={view.sheet}
          {...poster}
          onStart={() => RigEditor.preload().then(() => setPastPoster(true))}
        />
      </Stage>
    );
  }
  return (
    <Stage key="night" sheet={view.sheet}>
      {isRigging ? <RigEditor view={view} send={send} notes={notes} /> : <AfterLockIn {...props} />}
      <CallStamp />
    </Stage>
  );
}
