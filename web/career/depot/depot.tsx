import "./depot.css";
import type { VNode } from "preact";
import lines from "../../../content/career/screens.json" with { type: "json" };
import { at, byId } from "../../../shared/core/lists.ts";
import { dollars } from "../../../shared/core/words.ts";
import type { CareerCard, CareerView, DepotView } from "../../../shared/game/career/schema.ts";
import { ActionBar, Button, LinkButton } from "../../base/ui/button.tsx";
import { monthAndYear } from "../../base/ui/dates.ts";
import { Sheet } from "../../base/ui/sheet.tsx";
import { play } from "../../base/ui/sound.ts";
import { prefersStillness } from "../../base/ui/theme.ts";
import { Epilogue, Laminated } from "../books/laminated.tsx";
import type { CareerProps } from "../frame/career-frame.tsx";
import { choose } from "../frame/depot-changes.ts";
import { NamedStorm, Overnight } from "../morning/news.tsx";
import { SleepIn } from "../morning/sleeping-in.tsx";
import { SeasonTrack } from "../season/track.tsx";
import { Prizes, StormPage, WeekNews } from "../season/week-news.tsx";
import { Apprentice, choicesFor, Grades, Retainers } from "./choices.tsx";
import { LastWeek } from "./last-week.tsx";
import { StereoLoader } from "./stereo-loader.tsx";
import { Tip, Van } from "./van.tsx";
import { WeekAhead } from "./week-ahead.tsx";
import { YardScene } from "./yard-scene.tsx";

/** On a phone, last week's news pushes the choices out of sight. */
function showChoices(): void {
  const choices = document.querySelector(".depot-choices");
  choices?.querySelector<HTMLElement>('[aria-pressed="true"], :checked')?.focus({ preventScroll: true });
  choices?.scrollIntoView({ behavior: prefersStillness() ? "instant" : "smooth" });
}

/** The last season is over. The player may play on, or not. */
function Ending({ view, card }: { view: CareerView; card: CareerCard }): VNode {
  return (
    <>
      <Laminated card={card} licences={view.licence.grades} />
      <Epilogue card={card} />
      <div class="career-pair">
        <LinkButton href="/career/card">Share</LinkButton>
        <LinkButton href="/career/again">Start again</LinkButton>
      </div>
    </>
  );
}

/** Monday, before the week starts. */
export function Depot({
  runId,
  view,
  depot,
  send,
}: CareerProps & { runId: string; depot: DepotView }): VNode {
  const { season, card, lastWeek } = view;
  const choices = choicesFor(view, depot);
  const start = async (): Promise<void> => {
    if (await send({ type: "start-week", ...choices })) play("stamp");
  };
  const hasFreeSlot =
    depot.ahead && season && season.stereo.loaded.length < season.stereo.slots && view.totals.records > 0;
  return (
    <>
      <header class="depot-banner">
        <YardScene view={view} van={choices.van} />
        <div>
          <h1>Week {view.weekNumber}</h1>
          <p class="display">{monthAndYear(view.date)}</p>
          <p class="depot-town display">{byId(view.coast.towns, view.coast.townId).name}</p>
        </div>
      </header>
      <div class="career-columns">
        <div class="stack">
          {card && card.week === lastWeek?.week && <Ending view={view} card={card} />}
          {season && <StormPage season={season} />}
          {season && <Prizes season={season} send={send} />}
          {lastWeek ? (
            <LastWeek runId={runId} view={view} week={lastWeek} />
          ) : (
            <p class="depot-premise">
              {lines.premise} {!depot.ahead && lines.apprenticeship}
            </p>
          )}
          {season && <WeekNews season={season} />}
          {season && <SeasonTrack view={view} season={season} />}
          <NamedStorm view={view} />
          <Overnight view={view} title="Since Sunday" windows={view.fleet.windows} />
          {view.lastWeek && <Tip view={view} send={send} />}
        </div>
        <Sheet class="depot-choices">
          {depot.ahead && <WeekAhead view={view} nights={depot.ahead} />}
          {depot.ahead && season && (
            <StereoLoader
              stereo={season.stereo}
              send={send}
              wornOut={season.news.flatMap(({ kind, title }) => (kind === "worn-out" ? title : []))}
            />
          )}
          <Retainers
            retainers={depot.retainers}
            value={choices.retainerId}
            onChange={(retainerId) => choose(view, { retainerId })}
          />
          <Grades
            licence={view.licence}
            limit={season?.topGrade}
            value={choices.grade}
            onChange={(grade) => choose(view, { grade })}
          />
          <Van workshop={view.workshop} value={choices.van} onChange={(van) => choose(view, { van })} />
          {season?.apprentice && depot.ahead && (
            <Apprentice
              apprentice={season.apprentice}
              value={choices.apprentice}
              onChange={(apprentice) => choose(view, { apprentice })}
            />
          )}
          {season && lastWeek && <SleepIn />}
          <p class="small soft">
            The wallet opens at <b>{dollars(depot.float)}</b>
            {depot.voucher > 0 && `, with ${dollars(depot.voucher)} of it paid in fittings for freight`}.
          </p>
        </Sheet>
      </div>
      <ActionBar>
        {view.lastWeek && (
          <Button class="depot-change" onClick={showChoices}>
            Change
          </Button>
        )}
        <Button kind="primary" onClick={start}>
          Start week {view.weekNumber}{" "}
          <small>
            {byId(depot.retainers, choices.retainerId).name} ·{" "}
            {hasFreeSlot ? "Stereo not full" : at(view.licence.grades, choices.grade - 1).name}
          </small>
        </Button>
      </ActionBar>
    </>
  );
}
