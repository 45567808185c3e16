import "./week.css";
import type { ComponentChildren, VNode } from "preact";
import { useEffect } from "preact/hooks";
import { WEEKDAYS } from "../../../shared/core/calendar.ts";
import type { GameEvent } from "../../../shared/game/schema.ts";
import type { WeekAction, WeekView } from "../../../shared/game/week/schema.ts";
import { type Send, Watching } from "../../base/api/send.ts";
import { Frame } from "../../base/ui/frame.tsx";
import { lazy } from "../../base/ui/waiting.tsx";
import { NightScreen } from "../../night/night-screen.tsx";
import { RunId } from "../../night/rig/kept-drafts.ts";
import { usePlayback } from "../../night/stage/playback.ts";
import { Opening, WeekLink } from "../strip/opening.tsx";
import { isCallout, weekName } from "../strip/title.ts";
import { WeekBar } from "./week-bar.tsx";

function saleWarning({ day, saleDay }: WeekView): string | null {
  if (saleDay === null || saleDay <= day) return null;
  return `${saleDay === day + 1 ? "Tomorrow" : WEEKDAYS[saleDay]} is Red Ticket Day. Keep some cash.`;
}

/** What a job sheet should say about the week around it. */
export function WeekNotes({ view, isClosed }: Pick<WeekScreenProps, "view" | "isClosed">): VNode {
  const warning = view.onlyNight === null && saleWarning(view);
  return (
    <div class="week-notes small">
      <p>
        <b>
          {!isCallout(view) && `${view.mode === "career" ? "Retainer" : "The catch"}: `}
          {view.catch.name}.
        </b>{" "}
        {view.catch.blurb}
      </p>
      {isClosed && (
        <p class="soft">This date has closed, so {isCallout(view) ? "this go" : "the week"} is unranked.</p>
      )}
      {warning && <b class="bad">{warning}</b>}
    </div>
  );
}

interface WeekScreenProps {
  view: WeekView;
  /** Whose drafts to keep. */
  runId?: string;
  /** Without it the week is only watched. */
  send?: Send<WeekAction, GameEvent> | undefined;
  /** Its date has closed, which every job sheet then says. */
  isClosed?: boolean | undefined;
  /** It was asked for under another ruleset than its date's own. */
  isAside?: boolean | undefined;
  /** A career's morning. */
  morning?: ComponentChildren;
  /** The named storm that is blowing tonight. */
  foe?: string | undefined;
  /** Shown once the week is over. */
  done?: ComponentChildren;
  /** Shown on the week's first job sheet. */
  notice?: ComponentChildren;
  /** Kept at the foot of every screen, as a replay's controls are. */
  footer?: ComponentChildren;
}

const Daytime = lazy(async () => (await import("./daytime.tsx")).Daytime);

const sendNothing = async (): Promise<null> => null;

function titleOf(view: WeekView): string {
  const { phase, night, day } = view;
  if (isCallout(view)) return `The Callout: ${night?.sheet.title ?? "your score"}`;
  if (night) return `Night ${night.sheet.night}: ${night.sheet.title}`;
  return phase === "done" ? "The week's score" : (WEEKDAYS[day] ?? "");
}

/** Any moment of a week, frame and all. */
export function WeekScreen({
  view,
  runId = "",
  send,
  isClosed,
  isAside,
  morning,
  foe,
  done,
  notice,
  footer,
}: WeekScreenProps): VNode {
  const { night, market, summary } = view;
  const playback = usePlayback(night);
  const isStormy = playback.fromStep !== null;
  const isOpening = view.mode !== "career" && night?.sheet.night === 1;
  const isSaleNext = view.saleDay === view.day + 1 && night?.phase === "invoice";
  useEffect(() => {
    if (isSaleNext) void Daytime.preload();
  }, [isSaleNext]);
  return (
    <Frame
      title={titleOf(view)}
      top={<WeekBar view={view} suspense={isStormy} send={send} />}
      width={night ? "bleed" : "column"}
      night={isStormy || night?.phase === "lull"}
      screen={[view.day, view.phase, night?.phase, isStormy].join()}
    >
      <Watching.Provider value={!send}>
        {night && (
          <RunId.Provider value={runId}>
            <NightScreen
              key={night.sheet.night}
              view={night}
              send={send ?? sendNothing}
              playback={playback}
              notes={<WeekNotes view={view} isClosed={isClosed} />}
              billing={
                isOpening && {
                  masthead: weekName(view, { isClosed, isAside }),
                  lead: (
                    <>
                      <Opening view={view} />
                      {notice}
                    </>
                  ),
                  foot: send && isCallout(view) && view.date && <WeekLink date={view.date} />,
                }
              }
              onward={onwardFrom(view)}
              foe={foe}
            />
          </RunId.Provider>
        )}
        {market && <Daytime view={view} market={market} send={send ?? sendNothing} />}
        {view.phase === "morning" && morning}
        {summary && done}
      </Watching.Provider>
      {footer && <div class="week-footer">{footer}</div>}
    </Frame>
  );
}

/** What the button that puts an invoice away leads to. */
function onwardFrom({ onlyNight, day, saleDay, mode, nightCount, broke }: WeekView): string {
  if (onlyNight !== null) return "Finish";
  if (broke) return "Broke: cancel the week's jobs";
  if (day + 1 === saleDay && mode !== "career") return "To Red Ticket Day";
  if (day + 1 === nightCount && mode !== "career") return "Knock off for the week";
  return `On to ${WEEKDAYS[day + 1]}`;
}
