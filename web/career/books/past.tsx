import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { counted, dollars } from "../../../shared/core/words.ts";
import type { RetiredCareer } from "../../../shared/game/career/schema.ts";
import { api, useApi } from "../../base/api/client.ts";
import { Button, LinkButton } from "../../base/ui/button.tsx";
import { Dialog } from "../../base/ui/dialog.tsx";
import { useEntryState } from "../../base/ui/entry-state.ts";
import { Epilogue, Laminated } from "./laminated.tsx";

// What is behind a career: its recent weeks, and the careers before it.

const RESULTS_READ = 60;

/** Each leads to its review. Only the weeks whose moves are still kept are listed. */
export function RecentWeeks({ weekNumber }: { weekNumber: number }): VNode | null {
  const { result } = useApi(api.me.results.$get, { query: { limit: RESULTS_READ } });
  // A career that was started again has had weeks of the same numbers before.
  const weeks = (result?.ok ? result.value.results : [])
    .filter(({ mode, replayId }) => mode === "career" && replayId)
    .filter(({ week }, index) => week === weekNumber - 1 - index);
  if (weeks.length === 0) return null;
  return (
    <section class="stack">
      <h2>Review a week</h2>
      <ul class="career-past plain">
        {weeks.map(({ runId, week, nightsWon }) => (
          <li key={week}>
            <a class="card" href={`/review/${runId}?week=${week}`}>
              <b class="display">Week {week}</b> {nightsWon.filter(Boolean).length} won
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function RetiredCareers({ licences }: { licences: readonly { name: string }[] }): VNode | null {
  const [cursor, setCursor] = useEntryState<string | undefined>("retiredFrom", undefined);
  const { result } = useApi(api.me.careers.$get, { query: { cursor } });
  const [open, setOpen] = useState<RetiredCareer | null>(null);
  if (!result?.ok || result.value.careers.length === 0) return null;
  const older = result.value.cursor;
  return (
    <section class="stack">
      <h2>Retired careers</h2>
      {result.value.careers.map((card) => (
        <button key={card.career} type="button" class="career-retired card" onClick={() => setOpen(card)}>
          <b class="display">{card.title}</b> Career {card.career}
          {card.trade && `, as a ${card.trade}`}: {counted(card.week, "week")}, best {dollars(card.bestWeek)}
        </button>
      ))}
      {(older || cursor) && (
        <Button onClick={() => setCursor(older ?? undefined)}>{older ? "Older" : "Newest"}</Button>
      )}
      {open && (
        <Dialog title={`Career ${open.career}`} onClose={() => setOpen(null)}>
          <Laminated card={open} licences={licences} />
          <Epilogue card={open} />
          <LinkButton href={`/career/ledger?career=${open.career}`}>Its ledger</LinkButton>
        </Dialog>
      )}
    </section>
  );
}
