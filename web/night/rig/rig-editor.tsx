import "./rig.css";
import type { ComponentChildren, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import hints from "../../../content/help/hints.json" with { type: "json" };
import { byId } from "../../../shared/core/lists.ts";
import { pullFor } from "../../../shared/rigging/preview/margin.ts";
import type { NightView } from "../../../shared/rigging/schema/night.ts";
import type { Rig } from "../../../shared/rigging/schema/rig.ts";
import { ActionBar, Button, IconButton } from "../../base/ui/button.tsx";
import { Choice } from "../../base/ui/choice.tsx";
import { Dialog } from "../../base/ui/dialog.tsx";
import { Icon } from "../../base/ui/icon.tsx";
import { play } from "../../base/ui/sound.ts";
import { lazy } from "../../base/ui/waiting.tsx";
import { ForecastChart } from "../stage/forecast-chart.tsx";
import { JobPaper } from "../stage/job-paper.tsx";
import { type NightSend, Stage } from "../stage/stage.tsx";
import { TENSION_NOTES } from "../stage/words.ts";
import { AnchorList } from "./anchor-list.tsx";
import { CornerDetails, CornerRow } from "./corners.tsx";
import { withLastRig } from "./draft.ts";
import { type Editing, readRig, summarise, useEditing } from "./editing.ts";
import { PastPulls, RigActions } from "./rig-actions.tsx";
import { RigHint, RigStatus } from "./rig-status.tsx";
import { RigYard } from "./rig-yard.tsx";

const Kit = lazy(async () => (await import("./kit.tsx")).Kit);

/** Only a career has more in the van than fittings. */
function KitButton({
  editing: { view, draft },
  onClick,
}: {
  editing: Editing;
  onClick: () => void;
}): VNode | null {
  const { cloths, props, drones, droneSlots } = view.sheet.gear;
  if (cloths.length + props.length + drones.length === 0) return null;
  return (
    <Button class="rig-kit" onClick={onClick}>
      Kit{drones.length > 0 && ` · drones ${draft.drones?.length ?? 0}/${droneSlots}`}
    </Button>
  );
}

function Prompt({
  editing: { view, draft },
  onAdopt,
}: {
  editing: Editing;
  onAdopt: (rig: Rig) => void;
}): VNode {
  const { lastRig, sheet } = view;
  const picked = draft.corners.length;
  return (
    <div class="rig-prompt">
      <p>{picked === 0 ? hints.pick : `Tap ${4 - picked} more.`}</p>
      {picked === 0 && sheet.night > 1 && <p class="small soft">{hints.ratings}</p>}
      {lastRig && picked < 3 && (
        <Button onClick={() => onAdopt(withLastRig(draft, lastRig))}>
          <Icon name="again" /> Same as last time
        </Button>
      )}
    </div>
  );
}

function TensionChoice({ editing: { view, draft, change } }: { editing: Editing }): VNode {
  const corners = draft.corners.map((corner) => ({ ...corner, tension: undefined }));
  return (
    <Choice
      label="Tension"
      value={draft.tension}
      options={view.sheet.gear.tensions.map(({ id, name }) => ({
        value: id,
        label: name,
        note: TENSION_NOTES[id],
      }))}
      onChange={(tension) => change({ ...draft, tension, corners })}
    />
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
  const { sheet } = view;
  /** "sheet", "list", "pulls", "kit" or a corner's anchor. */
  const [open, setOpen] = useState("");
  const close = (): void => setOpen("");
  const reading = readRig(view, draft);
  const pull = reading && pullFor(sheet, view.pulls, draft);
  const openCorner = draft.corners.find(({ anchor }) => anchor === open);
  const chart = useMemo(() => <ForecastChart forecast={sheet.forecast} outlook={view.outlook} />, [view]);
  const adopt = (rig: Rig): void => {
    change(rig);
    play("clip");
    close();
  };
  return (
    <Stage
      kind="rig"
      picture={
        <RigYard editing={editing}>
          <KitButton editing={editing} onClick={() => setOpen("kit")} />
        </RigYard>
      }
    >
      <RigStatus editing={editing} reading={reading} pull={pull}>
        <IconButton icon="sheet" label="Job sheet" onClick={() => setOpen("sheet")} />
        <IconButton icon="list" label="List the anchors" onClick={() => setOpen("list")} />
      </RigStatus>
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
        {!reading && <Prompt editing={editing} onAdopt={adopt} />}
      </div>
      <TensionChoice editing={editing} />

      <div class="stage-extra">{chart}</div>
      <ActionBar>
        {reading && <RigHint editing={editing} reading={reading} pulled={pull !== null} />}
        {view.pulls.length > 0 && (
          <IconButton icon="clock" label="Past pulls" onClick={() => setOpen("pulls")} />
        )}
        <RigActions editing={editing} send={send} pull={pull} />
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
      {open === "kit" && (
        <Dialog title="In the van" onClose={close}>
          <Kit editing={editing} />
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
