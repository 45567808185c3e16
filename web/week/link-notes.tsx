// What someone who came by a link should know before their first night.
import type { VNode } from "preact";
import type { StartRequest } from "../../shared/api/runs.ts";
import { player } from "../base/api/player.ts";
import { dateInWords } from "../base/ui/dates.ts";
import { NewPlayerNote } from "../base/ui/new-player-note.tsx";
import { seedPath, sharedPath } from "./result/share-text.ts";

interface LinkNotesProps {
  request: StartRequest;
  isClosed: boolean | undefined;
  isAside: boolean | undefined;
}

/** A link that does not mark where its seed stops may have picked up the end of a sentence. */
function plainerSeed(seed: string): string | null {
  const plainer = seed.replace(/[\p{Terminal_Punctuation}\p{Pe}\p{Quotation_Mark}>…]+$/u, "").trim();
  const isOpenEnded = !/(\/|&end|night=\d+|ruleset=\w+)$/.test(location.href);
  return isOpenEnded && plainer && plainer !== seed ? plainer : null;
}

export function LinkNotes({ request, isClosed, isAside }: LinkNotesProps): VNode {
  const closedDate = isClosed && "date" in request && request.date;
  const isCallout = request.mode === "callout" || ("ruleset" in request && request.ruleset === "callout");
  const seed = "seed" in request && request.seed;
  const plainer = seed && plainerSeed(seed);
  return (
    <>
      {closedDate && (
        <p class="card small">
          <b>
            The {isCallout ? "Callout" : "daily"} of {dateInWords(closedDate)} has closed,
          </b>{" "}
          so this go is unranked.{" "}
          {isCallout ? <a href="/">Play today's Callout</a> : <a href="/week">Play today's week</a>}
        </p>
      )}
      {isAside && request.mode === "daily" && !isClosed && (
        <p class="card small">
          <b>This go is unranked.</b> <a href={`/d/${request.date}`}>Play the date's own week</a> for the
          board.
        </p>
      )}
      {plainer && (
        <p class="card small">
          This link's seed is <b>“{seed}”</b>, punctuation and all.{" "}
          <a href={sharedPath(seedPath(plainer))}>Play “{plainer}” instead</a>
        </p>
      )}
      {player.madeAt === location.pathname && (
        <NewPlayerNote>This browser has made you a new player.</NewPlayerNote>
      )}
    </>
  );
}
