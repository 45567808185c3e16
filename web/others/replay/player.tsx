import "./replay.css";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Replay } from "../../../shared/api/runs.ts";
import { Button, IconButton } from "../../base/ui/button.tsx";
import { Frame } from "../../base/ui/frame.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { Sheet } from "../../base/ui/sheet.tsx";
import { Loading, Problem } from "../../base/ui/waiting.tsx";
import { FrontPage } from "../../career/morning/front-page.tsx";
import { WeekScreen } from "../../week/play/week-screen.tsx";
import { ScoreSheet } from "../../week/result/score-sheet.tsx";
import { captionOf, type ReadSteps, useStep, weekIn } from "./steps.ts";

interface ControlsProps {
  index: number;
  total: number;
  caption: string;
  goTo: (index: number) => void;
  onClose: () => void;
}

/** A new screen sends focus to its start, which would take the controls from under a keyboard at every step. */
function keepFocus({ target, relatedTarget }: FocusEvent): void {
  const isTaken = relatedTarget instanceof HTMLElement && relatedTarget.matches("main, h1");
  if (isTaken && target instanceof HTMLElement) queueMicrotask(() => target.focus({ preventScroll: true }));
}

function Controls({ index, total, caption, goTo, onClose }: ControlsProps): VNode {
  const isLast = index === total - 1;
  return (
    <fieldset class="replay-controls" aria-label="Replay" onFocusOut={keepFocus}>
      <p aria-live="polite">
        <span class="soft">
          {index + 1}/{total}
        </span>{" "}
        <b>{caption}</b>
      </p>
      <IconButton icon="close" label="Stop watching" onClick={onClose} />
      <IconButton icon="left" label="Previous step" onClick={() => goTo(Math.max(0, index - 1))} />
      <input
        type="range"
        aria-label="Step"
        min={1}
        max={total}
        value={index + 1}
        onInput={(event) => goTo(event.currentTarget.valueAsNumber - 1)}
      />
      <Button kind="primary" onClick={isLast ? onClose : () => goTo(index + 1)}>
        {isLast ? "Done" : "Next"} {!isLast && <Icon name="right" />}
      </Button>
    </fieldset>
  );
}

interface ReplayPlayerProps {
  replay: Replay;
  onClose: () => void;
  /** An operator has a way in of their own. */
  readSteps?: ReadSteps;
}

/** Steps through a week in the game's own screens, each as its player saw it. */
export function ReplayPlayer({ replay, onClose, readSteps }: ReplayPlayerProps): VNode {
  const [index, setIndex] = useState(0);
  const { step, problem } = useStep(replay.replayId, index, replay.steps, readSteps);
  if (!step) {
    return (
      <Frame title="Replay">
        {problem ? (
          <Problem title="Can't step through" message={problem.message}>
            <Button onClick={onClose}>Back to the result</Button>
          </Problem>
        ) : (
          <Loading />
        )}
      </Frame>
    );
  }
  const caption = captionOf(step);
  const controls = (
    <Controls index={index} total={replay.steps} caption={caption} goTo={setIndex} onClose={onClose} />
  );
  const interlude = (
    <Sheet edge="navy">
      <h1>Between jobs</h1>
      <p>{caption}.</p>
    </Sheet>
  );
  // A career's week opens and closes at the depot, where there is no week to draw.
  const week = weekIn(step.view) ?? (index === replay.steps - 1 ? replay.view : null);
  if (week)
    return (
      <WeekScreen
        view={week}
        morning={week.morning && <FrontPage paper={week.morning.paper} />}
        done={
          week.summary && (
            <ScoreSheet view={week} summary={week.summary} review={null} isAside={replay.aside} />
          )
        }
        footer={controls}
      />
    );
  return (
    <Frame title="Replay">
      {interlude}
      <div class="week-footer">{controls}</div>
    </Frame>
  );
}
