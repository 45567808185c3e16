import "./depot.css";
import type { VNode } from "preact";
import lines from "../../../content/career/screens.json" with { type: "json" };
import { at, byId } from "../../../shared/core/lists.ts";
import { dollars } from "../../../shared/core/words.ts";
import type { DepotView } from "../../../shared/game/career/schema.ts";
import { ActionBar, Button } from "../../base/ui/button.tsx";
import { monthAndYear } from "../../base/ui/dates.ts";
import { Sheet } from "../../base/ui/sheet.tsx";
import { play } from "../../base/ui/sound.ts";
import { prefersStillness } from "../../base/ui/theme.ts";
import type { CareerProps } from "../frame/career-frame.tsx";
import { choose } from "../frame/depot-changes.ts";
import { NamedStorm, Overnight } from "../morning/news.tsx";
import { choicesFor, Grades, Retainers } from "./choices.tsx";
import { LastWeek } from "./last-week.tsx";
import { Tip, Van } from "./van.tsx";
import { YardScene } from "./yard-scene.tsx";

/** On a phone, last week's news pushes the choices out of sight. */
function showChoices(): void {
  const choices = document.querySelector(".depot-choices");
  choices?.querySelector<HTMLElement>(":checked")?.focus({ preventScroll: true });
  choices?.scrollIntoView({ behavior: prefersStillness() ? "instant" : "smooth" });
}

/** Monday, before the week starts. */
export function Depot({ view, depot, send }: CareerProps & { depot: DepotView }): VNode {
  const choices = choicesFor(view, depot);
  const start = async (): Promise<void> => {
    if (await send({ type: "start-week", ...choices })) play("stamp");
  };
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
          {view.lastWeek ? (
            <LastWeek view={view} week={view.lastWeek} />
          ) : (
            <p class="depot-premise">{lines.premise}</p>
          )}
          <NamedStorm view={view} />
          <Overnight view={view} title="Since Sunday" />
          {view.lastWeek && <Tip view={view} send={send} />}
        </div>
        <Sheet class="depot-choices">
          <Retainers
            retainers={depot.retainers}
            value={choices.retainerId}
            onChange={(retainerId) => choose(view, { retainerId })}
          />
          <Grades
            licence={view.licence}
            value={choices.grade}
            onChange={(grade) => choose(view, { grade })}
          />
          <Van workshop={view.workshop} value={choices.van} onChange={(van) => choose(view, { van })} />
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
            {at(view.licence.grades, choices.grade - 1).name}
          </small>
        </Button>
      </ActionBar>
    </>
  );
}
