import "./rig.css";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import words from "../../../content/help/rigging.json" with { type: "json" };
import { at, byId } from "../../../shared/core/lists.ts";
import { fill } from "../../../shared/core/words.ts";
import type { NightView } from "../../../shared/rigging/schema/night.ts";
import type { Rig } from "../../../shared/rigging/schema/rig.ts";
import { ActionBar, Button, IconButton } from "../../base/ui/button.tsx";
import { Dialog } from "../../base/ui/dialog.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { lazy } from "../../base/ui/waiting.tsx";
import { TensionButton } from "../stage/corner-row.tsx";
import { isStormy } from "../stage/first-night.ts";
import { gaugeOf } from "../stage/gauge.ts";
import { JobPaper } from "../stage/job-paper.tsx";
import type { NightSend } from "../stage/playback.ts";
import { Speech } from "../stage/speech.tsx";
import { Dock } from "../stage/stage.tsx";
import { Ties } from "../stage/ties.tsx";
import { AnchorList } from "./anchor-list.tsx";
import { CornerControls, CornerDetails, CornerLine, marginAt, underBranch } from "./corner.tsx";
import { toggleAnchor, withLastRig } from "./draft.ts";
import { coverNeededPercent, type Editing, summarise, useEditing } from "./editing.ts";
import { PastPulls, RigActions } from "./rig-actions.tsx";
import { RigHead } from "./rig-head.tsx";
import { useRigPicture } from "./rig-picture.ts";

const Kit = lazy(async () => (await import("./kit.tsx")).Kit);

/** The dock until a corner is tied: what the client has to say, and what to do about it. */
function Arrival({ editing: { view, draft, change } }: { editing: Editing }): VNode {
  const { sheet, outlook, lastRig } = view;
  return (
    <>
      {sheet.brief && <Speech sheet={sheet}>{sheet.brief}</Speech>}
      {sheet.turn && (
        <p class="stage-line warn">
          <Icon name="warning" /> {sheet.turn.hint}
        </p>
      )}
      <div class="rig-prompt">
        <p class="display">
          {fill(words.pick, { crop: at(sheet.yard.beds, 0).crop })}
          {outlook.coverNeeded > 0 && ` It needs ${coverNeededPercent(view)}% cover.`}
        </p>
        {lastRig && <Button onClick={() => change(withLastRig(draft, lastRig))}>Same as last time</Button>}
      </div>
    </>
  );
}

/** Only a career has more in the van than fittings. */
function KitButton({ editing, onClick }: { editing: Editing; onClick: () => void }): VNode | null {
  const { cloths, props, drones, droneSlots } = editing.view.sheet.gear;
  if (cloths.length + props.length + drones.length === 0) return null;
  return (
    <Button class="stage-kit" onClick={onClick}>
      Kit{drones.length > 0 && ` · drones ${editing.draft.drones?.length ?? 0}/${droneSlots}`}
    </Button>
  );
}

function RigTies({ editing }: { editing: Editing }): VNode {
  const { view, draft, selected, select, toggle } = editing;
  const { yard } = view.sheet;
  const underLimb = underBranch(editing);
  const corners = draft.corners.map((corner) => {
    const margin = marginAt(editing, corner);
    return {
      ...corner,
      gauge: margin && gaugeOf(margin),
      isUnderLimb: corner.anchor === underLimb,
    };
  });
  // A second tap takes back the first, but never pulls down a whole sail.
  const tap = (id: string): void => {
    const isTied = corners.some(({ anchor }) => anchor === id);
    (!isTied || (id === selected && corners.length < 4) ? toggle : select)(id);
  };
  return (
    <Ties
      yard={yard}
      corners={corners}
      free={Object.fromEntries(yard.anchors.map(({ id }) => [id, toggleAnchor(view, draft, id) !== null]))}
      selected={selected}
      // No anchor is troubled on the first night, which can do without the figures.
      showsRatings={isStormy(view.sheet)}
      handling={editing}
      onTap={tap}
    />
  );
}

interface RigEditorProps {
  view: NightView;
  send: NightSend;
  notes: ComponentChildren;
}

/** From the van's arrival to lock-in. */
export function RigEditor({ view, send, notes }: RigEditorProps): VNode {
  const editing = useEditing(view, send);
  const { draft, change, selected } = editing;
  const { sheet } = view;
  /** "sheet", "list", "kit" or a corner's anchor. */
  const [open, setOpen] = useState("");
  const close = (): void => setOpen("");
  const corner = draft.corners.find(({ anchor }) => anchor === selected);
  const recall = (rig: Rig): void => {
    change(rig);
    close();
  };
  const corners = draft.corners.map((it) => ({ ...it, tension: undefined }));
  useRigPicture(editing);
  return (
    <>
      <RigHead editing={editing}>
        <IconButton icon="sheet" label="Job sheet" onClick={() => setOpen("sheet")} />
        <IconButton icon="list" label="List the anchors" onClick={() => setOpen("list")} />
      </RigHead>
      <RigTies editing={editing} />
      <Dock>
        <KitButton editing={editing} onClick={() => setOpen("kit")} />
        {corner ? (
          <>
            <CornerLine editing={editing} corner={corner} />
            <CornerControls editing={editing} id={corner.anchor} onDetails={() => setOpen(corner.anchor)} />
            <ActionBar>
              <TensionButton
                gear={sheet.gear}
                tension={draft.tension}
                onChange={(tension) => change({ ...draft, tension, corners })}
              />
              <RigActions editing={editing} send={send} />
            </ActionBar>
          </>
        ) : (
          <Arrival editing={editing} />
        )}
      </Dock>
      {open === "sheet" && (
        <Dialog title="Job sheet" onClose={close}>
          <JobPaper view={view} notes={notes} />
        </Dialog>
      )}
      {open === "list" && (
        <Dialog title="Anchors" onClose={close}>
          <PastPulls view={view} onRecall={recall} />
          <AnchorList editing={editing} summary={summarise(view, draft)} />
        </Dialog>
      )}
      {open === "kit" && (
        <Dialog title="In the van" onClose={close}>
          <Kit editing={editing} />
        </Dialog>
      )}
      {open === corner?.anchor && (
        <Dialog title={`${open} · ${byId(sheet.yard.anchors, open).name}`} onClose={close}>
          <CornerDetails editing={editing} corner={corner} />
        </Dialog>
      )}
    </>
  );
}
