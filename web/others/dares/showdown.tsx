import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Dare, DareSide } from "../../../shared/api/dares.ts";
import { numberedTitle, WEEKDAYS } from "../../../shared/core/calendar.ts";
import { at, maxBy } from "../../../shared/core/lists.ts";
import { dollars } from "../../../shared/core/words.ts";
import { api, useApi } from "../../base/api/client.ts";
import { ActionBar, LinkButton } from "../../base/ui/button.tsx";
import { Choice } from "../../base/ui/choice.tsx";
import { Frame } from "../../base/ui/frame.tsx";
import { Reply } from "../../base/ui/request.tsx";
import { ShareButton } from "../../base/ui/share-button.tsx";
import { Sheet } from "../../base/ui/sheet.tsx";
import { dareText } from "../../week/result/dare-sheet.tsx";
import { weekPath } from "../../week/result/share-text.ts";
import { SideBySide } from "./side-by-side.tsx";

export function titleOf({ title, date, seed }: Omit<Dare, "sides">): string {
  return `${numberedTitle(title ?? "The Classic week", date)}${seed === null ? "" : ` (“${seed}”)`}`;
}

function verdictOf(you: DareSide, them: DareSide): string {
  const lead = you.score - them.score;
  if (lead === 0) return "A dead heat";
  return lead > 0 ? `You win by ${dollars(lead)}` : `${them.name} wins by ${dollars(-lead)}`;
}

/** Night by night. Someone who went broke has no storm to show for the nights that they missed. */
function Storms({ you, them }: Record<"you" | "them", DareSide>): VNode {
  const [picked, pick] = useState<number | null>(null);
  const yours = useApi(api.replays[":id"].$get, { param: { id: you.replayId } }, { settled: true });
  const theirs = useApi(api.replays[":id"].$get, { param: { id: them.replayId } }, { settled: true });
  return (
    <Reply to={yours}>
      {(own) => (
        <Reply to={theirs}>
          {(other) => {
            const both = own.view.nights.flatMap(({ night, invoice }, index) => {
              const rival = other.view.nights[index]?.invoice;
              return rival
                ? { night, gap: Math.abs(invoice.pay - invoice.spent - rival.pay + rival.spent) }
                : [];
            });
            // It opens on the night that made the most difference.
            const night = picked ?? maxBy(both, ({ gap }) => gap)?.night ?? 1;
            const options = both.map((each) => ({
              value: each.night,
              label: at(WEEKDAYS, each.night - 1).slice(0, 3),
            }));
            return (
              <>
                {both.length > 1 && <Choice label="Night" options={options} value={night} onChange={pick} />}
                <SideBySide key={night} you={you} them={them} night={night} />
              </>
            );
          }}
        </Reply>
      )}
    </Reply>
  );
}

/** A dare, for someone who is on it. */
export function Showdown({ dare }: { dare: Dare }): VNode {
  const { sides, dareId, score } = dare;
  const you = sides.find((side) => side.you) ?? at(sides, 0);
  const others = sides.filter((side) => side !== you);
  const [chosen, choose] = useState("");
  const them = others.find(({ replayId }) => replayId === chosen) ?? others[0];
  const isDarer = you === sides[0];
  return (
    <Frame title="A dare">
      <Sheet edge={them && them.score > you.score ? "red" : "green"}>
        <div>
          <p class="eyebrow">Dare · {titleOf(dare)}</p>
          <h1>{them ? verdictOf(you, them) : "No takers yet"}</h1>
        </div>
        {others.length > 1 && (
          <label class="field">
            {others.length} have answered
            <select value={them?.replayId} onChange={(event) => choose(event.currentTarget.value)}>
              {others.map(({ replayId, name, score: made }) => (
                <option key={replayId} value={replayId}>
                  {name}, {dollars(made)}
                </option>
              ))}
            </select>
          </label>
        )}
        {them ? (
          <Storms key={them.replayId} you={you} them={them} />
        ) : (
          <p>You made {dollars(score)}. When a friend has played it, their rig will be here beside yours.</p>
        )}
      </Sheet>
      <ActionBar>
        {isDarer ? (
          <ShareButton kind="primary" text={dareText(score, dareId)}>
            Send it on
          </ShareButton>
        ) : (
          <LinkButton kind="primary" href={dare.date && dare.night === null ? weekPath(dare) : "/"}>
            {dare.date && dare.night === null ? "Your front page" : "Play today's Callout"}
          </LinkButton>
        )}
      </ActionBar>
    </Frame>
  );
}
