import "./rig.css";
import type { ComponentChildren, VNode } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import hints from "../../content/help/hints.json" with { type: "json" };
import { byId } from "../../shared/core/lists.ts";
import { pullFor } from "../../shared/rigging/preview/index.ts";
import type { NightView, Rig } from "../../shared/schema/rigging/index.ts";
import { Watching } from "../api/send.ts";
import { JobPaper } from "../night/job-paper.tsx";
import type { NightSend } from "../night/night-screen.tsx";
import { Stage } from "../night/stage.tsx";
import { announce, toast } from "../ui/announce.tsx";
import { ActionBar, Button, IconButton } from "../ui/button.tsx";
import { Choice } from "../ui/choice.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Icon } from "../ui/icon.tsx";
import { play } from "../ui/sound.ts";
import { BedMap } from "../yard/bed-map.tsx";
import { AnchorList } from "./anchor-list.tsx";
import { CornerDetails } from "./corner-details.tsx";
import { CornerRow } from "./corner-row.tsx";
import { toggleAnchor, useDraft } from "./draft.ts";
import type { Editing } from "./editing.ts";
import { Kit } from "./kit.tsx";
import { PastPulls } from "./past-pulls.tsx";
import { coverNeededPercent, readRig } from "./reading.ts";
import { RigActions } from "./rig-actions.tsx";
import { RigHint } from "./rig-hint.tsx";
import { RigYard } from "./rig-yard.tsx";

function summarise(view: NightView, draft: Rig): string {
  const reading = readRig(view, draft);
  if (!reading) return `${draft.corners.length} of 4 anchors picked.`;
  return `Covers ${reading.coverPercent}% of the bed and needs ${coverNeededPercent(view)}%: ${reading.words}.`;
}

function useEditing(view: NightView, send: NightSend): Editing {
  const [own, setDraft] = useDraft(view);
  const draft = (useContext(Watching) && view.pulls.at(-1)?.rig) || own;
  const change = (next: Rig): void => {
    setDraft(next);
    announce(summarise(view, next));
  };
  const toggle = (anchor: string): void => {
    const next = toggleAnchor(view, draft, anchor);
    play(next ? "clip" : "refuse");
    if (next) change(next);
    else toast("That would put a dent in the sail. Its corners all have to point outwards.");
  };
  const inspect = async (anchor: string): Promise<void> => {
    const finding = (await send({ type: "inspect", anchor }))?.find((event) => event.type === "inspected");
    if (finding) toast(finding.text);
  };
  return { view, draft, change, toggle, inspect };
}

function Status({
  editing: { view, draft },
  children,
}: {
  editing: Editing;
  children: ComponentChildren;
}): VNode {
  const heading = useRef<HTMLHeadingElement>(null);
  const reading = readRig(view, draft);
  const needed = coverNeededPercent(view);
  const isCovered = reading && reading.coverPercent >= needed;
  useEffect(() => {
    scrollTo(0, 0);
    heading.current?.closest("main")?.focus({ preventScroll: true });
  }, []);
  return (
    <div class="night-status">
      <BedMap beds={view.sheet.yard.beds} shares={reading?.shelter ?? []} />
      <div>
        <h1 ref={heading} class={reading ? (isCovered ? "good" : "bad") : undefined}>
          {reading ? `Covers ${reading.coverPercent}% ` : `${draft.corners.length} of 4 anchors `}
          {reading && <small class="rig-needed soft">needs {needed}%</small>}
        </h1>
        <p class="soft">{reading ? reading.words : `Cover about ${needed}% of the bed`}</p>
      </div>
      {children}
    </div>
  );
}

export function RigEditor({
  view,
  send,
  notes,
}: {
  view: NightView;
  send: NightSend;
  notes: ComponentChildren;
}): VNode {
  const editing = useEditing(view, send);
  const { draft, change } = editing;
  const { sheet, lastRig } = view;
  /** "sheet", "list", "pulls" or a corner's anchor. */
  const [open, setOpen] = useState("");
  const close = (): void => setOpen("");
  const reading = readRig(view, draft);
  const pull = reading && pullFor(sheet, view.pulls, draft);
  const openCorner = draft.corners.find(({ anchor }) => anchor === open);
  const adopt = (rig: Rig): void => {
    change(rig);
    play("clip");
    close();
  };
  return (
    <Stage picture={<RigYard editing={editing} />}>
      <Status editing={editing}>
        <IconButton icon="sheet" label="Job sheet" onClick={() => setOpen("sheet")} />
        <IconButton icon="list" label="List the anchors" onClick={() => setOpen("list")} />
      </Status>
      <div class="rig-corners">
        <ul class="plain" aria-label="Corners">
          {draft.corners.map((corner, row) => (
            <CornerRow
              key={row}
              editing={editing}
              corner={corner}
              pull={pull}
              onOpen={() => setOpen(corner.anchor)}
            />
          ))}
        </ul>
        {!reading && (
          <div class="rig-prompt">
            <p>{draft.corners.length === 0 ? hints.pick : `Tap ${4 - draft.corners.length} more.`}</p>
            {lastRig && draft.corners.length < 3 && (
              <Button onClick={() => adopt(lastRig)}>
                <Icon name="again" /> Same as last time
              </Button>
            )}
          </div>
        )}
      </div>
      <Choice
        label="Tension"
        value={draft.tension}
        options={sheet.gear.tensions.map(({ id, name }) => ({ value: id, label: name }))}
        onChange={(tension) =>
          change({ ...draft, tension, corners: draft.corners.map((it) => ({ ...it, tension: undefined })) })
        }
      />
      <Kit editing={editing} />
      <ActionBar>
        {reading && <RigHint editing={editing} reading={reading} pulled={pull !== null} />}
        {view.pulls.length > 0 && (
          <IconButton icon="clock" label="Past pulls" onClick={() => setOpen("pulls")} />
        )}
        <RigActions editing={editing} send={send} pulled={pull !== null} />
      </ActionBar>
      {open === "sheet" && (
        <Dialog title="The job" onClose={close}>
          <JobPaper view={view} notes={notes} />
        </Dialog>
      )}
      {open === "list" && (
        <Dialog title="Anchors" onClose={close}>
          <AnchorList editing={editing} summary={summarise(view, draft)} />
        </Dialog>
      )}
      {open === "pulls" && (
        <Dialog title="Go back to a pull" onClose={close}>
          <PastPulls view={view} onRecall={adopt} />
        </Dialog>
      )}
      {openCorner && (
        <Dialog title={`${open} · ${byId(sheet.yard.anchors, open).name}`} onClose={close}>
          <CornerDetails editing={editing} corner={openCorner} />
        </Dialog>
      )}
    </Stage>
  );
}
