import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { isSameMove } from "../../../shared/rigging/preview/prospect.ts";
import type { LullMove } from "../../../shared/rigging/schema/rig.ts";
import { IconButton } from "../../base/ui/button.tsx";
import { Dialog } from "../../base/ui/dialog.tsx";
import { ForecastChart } from "../stage/forecast-chart.tsx";
import { moveLabel } from "./moves.ts";
import type { Pause } from "./pause.tsx";
import { StormLog } from "./storm-log.tsx";

interface PapersProps {
  pause: Pause;
  /** What a move would lead to, in a line. */
  describe: (move: LullMove) => ComponentChildren;
  onReplay: () => void;
}

/** The head's buttons while the storm is stopped: the forecast with the night so far, and every move as a list. */
export function PausePapers({ pause, describe, onReplay }: PapersProps): VNode {
  const { view, storm, moves, move: chosen, choose } = pause;
  const [open, setOpen] = useState("");
  const close = (): void => setOpen("");
  const pick = (move: LullMove): void => {
    choose(move);
    close();
  };
  return (
    <>
      <IconButton icon="sheet" label="Forecast and log" onClick={() => setOpen("log")} />
      <IconButton icon="list" label="List the moves" onClick={() => setOpen("moves")} />
      {open === "log" && (
        <Dialog title="The night so far" onClose={close}>
          <ForecastChart forecast={view.sheet.forecast} outlook={view.outlook} />
          <StormLog storm={storm} onReplay={onReplay} />
        </Dialog>
      )}
      {open === "moves" && (
        <Dialog title="Your move" onClose={close}>
          {moves.map((move, index) => (
            <button
              key={index}
              type="button"
              class="card rig-pull"
              aria-current={isSameMove(move, chosen)}
              onClick={() => pick(move)}
            >
              <b>{moveLabel(view.sheet, move)}</b> <small class="soft">{describe(move)}</small>
            </button>
          ))}
        </Dialog>
      )}
    </>
  );
}
