import "./night.css";
import type { ComponentChildren, VNode } from "preact";
import { useCallback, useContext, useEffect, useState } from "preact/hooks";
import type { JobSheet } from "../../shared/rigging/schema/job.ts";
import { Watching } from "../base/api/send.ts";
import { useBackSteps } from "../base/ui/back-steps.ts";
import { ActionBar, Button } from "../base/ui/button.tsx";
import { lazy } from "../base/ui/waiting.tsx";
import { useDraft } from "./rig/kept-drafts.ts";
import type { NightProps } from "./stage/playback.ts";
import { Dock, Stage, usePicture } from "./stage/stage.tsx";
import { paintUnrigged } from "./yard/pieces.ts";
import type { Painter } from "./yard/yard-canvas.tsx";

const RigEditor = lazy(
  async () => (await import("./rig/rig-editor.tsx")).RigEditor,
  (standIn) => <Dock>{standIn}</Dock>,
);
const AfterLockIn = lazy(
  async () => (await import("./after-lock-in.tsx")).AfterLockIn,
  (standIn) => <Dock>{standIn}</Dock>,
);

interface PosterProps {
  sheet: JobSheet;
  masthead: string;
  onStart: () => void;
  children: ComponentChildren;
}

/** What a week opens on: the game's name over its first yard, and the week ahead. */
function Poster({ sheet, masthead, onStart, children }: PosterProps): VNode {
  const painter = useCallback<Painter>((pen) => {
    paintUnrigged(pen, sheet.yard);
    return false;
  }, []);
  usePicture({ light: "afternoon", label: `${sheet.yard.name ?? "The yard"}, before any rigging`, painter });
  return (
    <>
      <div class="stage-head night night-masthead">
        <h1>Second Wind</h1>
        <p>{masthead}</p>
      </div>
      <Dock>
        {children}
        <ActionBar>
          <Button kind="primary" onClick={onStart}>
            Rig the yard
          </Button>
        </ActionBar>
      </Dock>
    </>
  );
}

interface NightScreenProps extends NightProps {
  /** What the job sheet should say about the week around it. */
  notes: ComponentChildren;
  /** On a week's first night, for its poster: a line under the game's name, and what goes under the yard. */
  masthead: string | false;
  opening: ComponentChildren;
}

/** One night, on one stage: arrival, rig, storm, lull, knock-off and dawn. */
export function NightScreen({ notes, masthead, opening, ...props }: NightScreenProps): VNode {
  const { view, send } = props;
  const watching = useContext(Watching);
  const isRigging = view.phase === "rig";
  const hasPulled = view.pulls.length > 0;
  const { isBegun } = useDraft(view);
  const [isPastPoster, setPastPoster] = useState(hasPulled || isBegun);
  const poster = isRigging && !(watching ? hasPulled : isPastPoster) && masthead;
  // Once the rig is locked in, Back has no poster to go to.
  useBackSteps(masthead && isRigging && !poster ? 1 : 0, (depth) => setPastPoster(depth > 0));
  useEffect(() => {
    if (!poster) void AfterLockIn.preload();
  }, [poster]);

  if (poster) {
    return (
      <Stage key="poster" sheet={view.sheet}>
        <Poster
          sheet={view.sheet}
          masthead={poster}
          onStart={() => RigEditor.preload().then(() => setPastPoster(true))}
        >
          {opening}
        </Poster>
      </Stage>
    );
  }
  return (
    <Stage key="night" sheet={view.sheet}>
      {isRigging ? <RigEditor view={view} send={send} notes={notes} /> : <AfterLockIn {...props} />}
    </Stage>
  );
}
