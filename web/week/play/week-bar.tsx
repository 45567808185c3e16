import "./week-bar.css";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { numberedTitle, WEEKDAYS } from "../../../shared/core/calendar.ts";
import { dollars } from "../../../shared/core/words.ts";
import type { PlayTrack, WeekView } from "../../../shared/game/week/schema.ts";
import type { Send } from "../../base/api/send.ts";
import { useEntryState } from "../../base/ui/entry-state.ts";
import { Icon } from "../../base/ui/icon.tsx";
import { lazy } from "../../base/ui/waiting.tsx";
import { Stereo } from "../stereo/stereo.tsx";
import { WeekSheet } from "../strip/lazy-sheet.ts";
import { resultsIn } from "../strip/results.ts";
import { isCallout } from "../strip/title.ts";

const Glovebox = lazy(
  async () => (await import("./glovebox.tsx")).Glovebox,
  () => null,
);

interface WeekBarProps {
  view: WeekView;
  /** While a storm plays, the bar must not give away how it ends, and the music is turned down. */
  suspense?: boolean;
  /** Without it the stereo is only looked at. */
  send?: Send<PlayTrack> | undefined;
}

function Days({ view, suspense }: WeekBarProps): VNode {
  const results = resultsIn(view, suspense);
  const days = view.strip ? Math.max(view.nightCount, (view.saleDay ?? 0) + 1) : WEEKDAYS.length;
  return (
    <ol class="week-days plain" aria-label="The week">
      {WEEKDAYS.slice(0, days).map((name, day) => {
        const result = results.find(({ night }) => night === day + 1);
        const outcome = result && (result.won ? "won" : "lost");
        const isToday = day === view.day && view.phase !== "done";
        const isSale = day === view.saleDay;
        return (
          <li
            key={name}
            class={`${outcome ?? ""} ${isSale ? "sale" : ""}`}
            aria-current={isToday ? "date" : undefined}
          >
            <span aria-hidden="true">{result ? <Icon name={result.won ? "tick" : "close"} /> : name[0]}</span>
            <span class="unseen">
              {[name, outcome, isSale && "Red Ticket Day"].filter(Boolean).join(", ")}
            </span>
          </li>
        );
      })}
    </ol>
  );
}

/**
 * The days, which open the week's strip; the stereo; and the wallet. It offers the glovebox at the start of each day
 * until a tape is taken.
 */
export function WeekBar({ view, suspense = false, send }: WeekBarProps): VNode {
  const { stereo, night, day } = view;
  const [isOpen, setOpen] = useState(false);
  const [putOffOn, setPutOffOn] = useEntryState<number | null>("glovebox", null);
  const hasTapes = send && stereo && stereo.glovebox.length > 0;
  useEffect(() => {
    if (hasTapes) void Glovebox.preload();
  }, [hasTapes]);
  const isUntried = day === 0 && night?.phase === "rig" && night.pulls.length === 0;
  const wallet = suspense && night ? night.cash : view.wallet;
  return (
    <>
      <div class="week-ahead">
        {isCallout(view) ? <p class="wordmark">The Callout</p> : <Days view={view} suspense={suspense} />}
        {view.strip && !isCallout(view) && (
          <button
            type="button"
            aria-label="The week's nights"
            aria-haspopup="dialog"
            onClick={() => setOpen(true)}
          />
        )}
      </div>
      {view.title && <p class="week-title display">{numberedTitle(view.title, view.date)}</p>}
      {stereo && (
        <Stereo
          stereo={stereo}
          send={suspense ? undefined : send}
          ducked={suspense}
          isFirstScreen={isUntried}
        />
      )}
      <p key={wallet} class="week-wallet display">
        <span class="unseen">Wallet </span>
        {dollars(wallet)}
      </p>
      {isOpen && (
        <WeekSheet
          view={view}
          suspense={suspense}
          night={Math.min(day + 1, view.nightCount)}
          onClose={() => setOpen(false)}
        />
      )}
      {hasTapes && !night?.result && putOffOn !== day && (
        <Glovebox view={view} stereo={stereo} send={send} onPutOff={() => setPutOffOn(day)} />
      )}
    </>
  );
}
