import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ActName, ActPage } from "../../../shared/api/control.ts";
import { api } from "../../base/api/client.ts";
import { timeInWords, useAdmin } from "./desk.ts";
import { Pager, Shown } from "./parts.tsx";

const VERBS: Readonly<Record<ActName, string>> = {
  preview: "Preview",
  redeal: "Redeal",
  void: "Void",
  unvoid: "Reinstate",
  watch: "Watch",
  strike: "Strike",
  unstrike: "Reinstate",
  "read-crew": "Read",
  hide: "Hide",
  unhide: "Show",
  rewind: "Rewind",
};

export function Log({ token }: { token: string }): VNode {
  const [cursors, setCursors] = useState<string[]>([]);
  const query = { cursor: cursors.at(-1), limit: 25 };
  const page = useAdmin<ActPage>(token, query, (options) => api.control.log.$get({ query }, options));
  return (
    <Shown of={page}>
      {({ acts, cursor }) => (
        <>
          {acts.length === 0 && <p class="card soft">Nothing has been done yet.</p>}
          <ol class="control-rows plain">
            {acts.map(({ seq, at, act, subject, reason, outcome, note }) => (
              <li key={seq}>
                <b>{VERBS[act]}</b> {subject}{" "}
                {outcome !== "done" && <b class="bad">{outcome ? `Refused: ${outcome}` : "Unconfirmed"}</b>}
                {reason && <p>“{reason}”</p>}
                <p class="small soft">
                  {timeInWords(at)}
                  {note && `. Undo it with the bookmark ${note}`}
                </p>
              </li>
            ))}
          </ol>
          <Pager cursors={cursors} next={cursor} onCursors={setCursors} />
        </>
      )}
    </Shown>
  );
}
