import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { BoardEntry, EntryPage } from "../../../shared/api/control.ts";
import type { ContestMode } from "../../../shared/api/days.ts";
import { dollars } from "../../../shared/core/words.ts";
import { api } from "../../base/api/client.ts";
import { Button } from "../../base/ui/button.tsx";
import { Choice } from "../../base/ui/choice.tsx";
import { asAdmin, timeInWords, useAdmin } from "./desk.ts";
import { Act, DateField, LookUp, Pager, Shown } from "./parts.tsx";

const GAMES = [
  { value: "daily", label: "Week" },
  { value: "callout", label: "Callout" },
] as const;

const FIELDS = [
  { value: "false", label: "People" },
  { value: "true", label: "Bots" },
] as const;

/** Which board is shown. The page keeps it, so that it outlasts a replay. */
export interface BoardChoice {
  date: string;
  mode: ContestMode;
  bots: "true" | "false";
  name: string;
  cursors: string[];
}

interface StrikeProps {
  token: string;
  entry: Pick<BoardEntry, "name" | "score" | "replayId" | "struck">;
  onDone: () => void;
}

export function Strike({ token, entry: { name, score, replayId, struck }, onDone }: StrikeProps): VNode {
  const send = (reason: string): ReturnType<typeof asAdmin> =>
    asAdmin(token, (options) =>
      api.control.replays[":id"].strike.$post(
        { param: { id: replayId }, json: { reason, undo: struck } },
        options,
      ),
    );
  return (
    <Act
      verb={struck ? "Reinstate" : "Strike"}
      subject={`${name}'s ${dollars(score)}`}
      reader={struck ? undefined : "the player"}
      send={send}
      onDone={onDone}
    >
      {struck
        ? "It goes back on the board, and into their crews."
        : "It comes off the board, and out of their crews. They keep their streak. You can take this back."}
    </Act>
  );
}

interface EntriesProps {
  token: string;
  board: BoardChoice;
  onBoard: (board: BoardChoice) => void;
  onWatch: (replayId: string) => void;
}

export function Entries({ token, board, onBoard, onWatch }: EntriesProps): VNode {
  const { date, mode, bots, name, cursors } = board;
  const [typed, setTyped] = useState(name);
  const choose = (change: Partial<BoardChoice>): void => onBoard({ ...board, cursors: [], ...change });
  const query = { mode, bots, name, cursor: cursors.at(-1), limit: 25 };
  const page = useAdmin<EntryPage>(token, board, (options) =>
    api.control.days[":date"].entries.$get({ param: { date }, query }, options),
  );
  const search = (event: Event): void => {
    event.preventDefault();
    choose({ name: typed });
  };
  return (
    <>
      <div class="control-fields">
        <DateField label="Date" value={date} onDate={(next) => choose({ date: next })} />
        <Choice label="Game" options={GAMES} value={mode} onChange={(next) => choose({ mode: next })} />
        <Choice label="Board" options={FIELDS} value={bots} onChange={(next) => choose({ bots: next })} />
      </div>
      <form class="control-fields" onSubmit={search}>
        <label class="field">
          Part of a handle
          <input type="search" value={typed} onInput={(event) => setTyped(event.currentTarget.value)} />
        </label>
        <Button type="submit">Find</Button>
      </form>
      <Shown of={page}>
        {({ entries, cursor }) => (
          <>
            {entries.length === 0 && (
              <p class="card soft">{name ? "No handle here has that in it." : "Nobody is on this board."}</p>
            )}
            <ol class="control-rows plain">
              {entries.map((entry) => (
                <li key={entry.replayId} class="control-line">
                  <div>
                    <b>{dollars(entry.score)}</b> {entry.name} {entry.struck && <b class="bad">Struck</b>}
                    <p class="small soft">{timeInWords(entry.finishedAt)}</p>
                  </div>
                  <div class="cluster">
                    <Button aria-label={`Watch ${entry.name}`} onClick={() => onWatch(entry.replayId)}>
                      Watch
                    </Button>
                    <Strike token={token} entry={entry} onDone={page.reload} />
                  </div>
                </li>
              ))}
            </ol>
            <Pager cursors={cursors} next={cursor} onCursors={(next) => choose({ cursors: next })} />
          </>
        )}
      </Shown>
      <LookUp label="Or paste a replay's link" deed="Open" onId={onWatch} />
    </>
  );
}
