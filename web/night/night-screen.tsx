import type { ComponentChildren, VNode } from "preact";
import { useContext, useEffect, useState } from "preact/hooks";
import { hasTrait } from "../../shared/rigging/preview/traits.ts";
import { Watching } from "../base/api/send.ts";
import { useBackSteps } from "../base/ui/back-steps.ts";
import { ActionBar, Button } from "../base/ui/button.tsx";
import { lazy } from "../base/ui/waiting.tsx";
import { useDraft } from "./rig/draft.ts";
import { RigEditor } from "./rig/rig-editor.tsx";
import { JobPaper } from "./stage/job-paper.tsx";
import { type NightProps, Stage } from "./stage/stage.tsx";
import { YardPicture } from "./yard/yard-picture.tsx";

const PHONE = "(max-width: 639px)";

const AfterLockIn = lazy(async () => (await import("./storm/after-lock-in.tsx")).AfterLockIn);

interface NightScreenProps extends NightProps {
  /** What the job sheet should say about the week around it. */
  notes: ComponentChildren;
  /** On a week's first sheet: a line under the game's name, and whatever comes before the sheet. */
  masthead: string | false;
  opening: ComponentChildren;
}

/** One night: job sheet, rig, storm, lull and invoice. */
export function NightScreen({ notes, masthead, opening, ...props }: NightScreenProps): VNode {
  const { view, send } = props;
  const watching = useContext(Watching);
  const hasPulled = view.pulls.length > 0;
  const { isBegun } = useDraft(view);
  const [inYard, setInYard] = useState(!watching && (hasPulled || isBegun));
  // Once the rig is locked in, Back has no job sheet to go to.
  useBackSteps(inYard && view.phase === "rig" ? 1 : 0, (depth) => setInYard(depth > 0));
  useEffect(() => {
    if (inYard) AfterLockIn.preload();
  }, [inYard]);

  if (view.phase !== "rig") return <AfterLockIn {...props} />;
  if (inYard || (watching && hasPulled)) return <RigEditor view={view} send={send} notes={notes} />;
  const light = hasTrait(view.sheet.forecast, "daylight") ? "afternoon" : "brewing";
  return (
    <Stage
      kind="paper"
      picture={
        <>
          <YardPicture sheet={view.sheet} outlook={view.outlook} rig={null} light={light} />
          {masthead && (
            <p class="night-masthead">
              <b>Second Wind</b> {masthead}
            </p>
          )}
        </>
      }
    >
      {opening}
      {/* The first sheet shares a phone with the game's name and premise, and its sea breeze needs no study. */}
      <JobPaper view={view} notes={notes} folded={Boolean(masthead) && matchMedia(PHONE).matches} />
      <ActionBar>
        <Button kind="primary" onClick={() => setInYard(true)}>
          Rig the yard
        </Button>
      </ActionBar>
    </Stage>
  );
}
