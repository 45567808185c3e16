import "./morning.css";
import type { VNode } from "preact";
import lines from "../../../content/career/screens.json" with { type: "json" };
import { WEEKDAYS } from "../../../shared/core/calendar.ts";
import { dollars, fill } from "../../../shared/core/words.ts";
import type { CareerView } from "../../../shared/game/career/schema.ts";
import type { WeekView } from "../../../shared/game/week/schema.ts";
import { ActionBar, Button, LinkButton } from "../../base/ui/button.tsx";
import { Hint } from "../../base/ui/hint.tsx";
import { Row, Rows } from "../../base/ui/sheet.tsx";
import { Loading } from "../../base/ui/waiting.tsx";
import { WeekBar } from "../../week/play/week-bar.tsx";
import { SendAll } from "../fleet/send-off.tsx";
import type { CareerProps } from "../frame/career-frame.tsx";
import { FrontPage } from "./front-page.tsx";
import { NamedStorm, Overnight } from "./news.tsx";
import { ShipsQuestion } from "./ships-question.tsx";
import { useSleepingIn } from "./sleeping-in.tsx";

interface MorningProps extends CareerProps {
  week: WeekView;
  morning: NonNullable<WeekView["morning"]>;
}

export function Morning(props: MorningProps): VNode {
  const { view, week, morning } = props;
  if (useSleepingIn(props, week)) return <Loading>Sleeping in…</Loading>;
  return (
    <>
      <div class="morning-week">
        <WeekBar view={week} />
        <span class="small" aria-hidden="true">
          wallet
        </span>
      </div>
      <Hint id="career-morning">{lines.firstMorning}</Hint>
      {/* Monday's news was read at the depot. */}
      {week.day > 0 && <Overnight view={view} title="Overnight" />}
      {view.season && <ShipsQuestion view={view} send={props.send} />}
      {week.day === 1 && <ApprenticesNight view={view} week={week} />}
      <FrontPage paper={morning.paper} date={view.date} />
      {morning.tonight && view.namedStorm?.week === view.weekNumber && <NamedStorm view={view} />}
      <Diary {...props} />
      <Actions {...props} />
    </>
  );
}

function ApprenticesNight({ view, week }: Pick<MorningProps, "view" | "week">): VNode | null {
  const [apprentice, night] = [view.season?.apprentice, week.nights[0]];
  if (!apprentice?.hired || !night) return null;
  const { name, owed } = apprentice;
  const takings = dollars(night.invoice.pay - night.invoice.spent);
  const gaps = { name, outcome: night.won ? "won" : "lost", takings, owed: dollars(owed) };
  return <p class="card small">{fill(lines.apprentice.worked, gaps)}</p>;
}

function Diary({ view, week, morning }: MorningProps): VNode {
  if (morning.tonight) {
    const card = week.strip?.[week.day];
    const isApprentices = week.day === 0 && view.season?.apprentice?.hired && card;
    return (
      <div class="card morning-diary">
        <Rows>
          <Row
            label="Tonight"
            note={
              isApprentices ? `${view.season?.apprentice?.name} has it` : (card?.siteName ?? week.catch.name)
            }
            value={morning.tonight}
          />
        </Rows>
      </div>
    );
  }
  if (view.coast.travelBarred) return <p class="card">{lines.broke}</p>;
  return <Weekend coast={view.coast} />;
}

function Weekend({ coast }: Pick<CareerView, "coast">): VNode {
  return (
    <section class="card stack">
      <p>{lines.weekend}</p>
      {coast.rumours.slice(0, 1).map(({ townId, text }) => (
        <p key={townId} class="small soft">
          {text}
        </p>
      ))}
      <LinkButton href="/career/coast">Drive to another town</LinkButton>
    </section>
  );
}

function skipLabel({ day }: WeekView, tonight: string | null): string {
  if (tonight) return "Skip to tonight";
  const tomorrow = WEEKDAYS[day + 1];
  return tomorrow ? `Skip to ${tomorrow}` : "Bank the week";
}

/** The orange button skips the day, except on the one day that is worth digging. */
function Actions({ view: { fleet, season }, week, morning, send }: MorningProps): VNode {
  const isSale = week.day === week.saleDay;
  const dig = (): unknown => send({ type: "go-digging" });
  const skip = (): unknown => send({ type: "skip-daytime" });
  return (
    <ActionBar>
      {!season && fleet.routine.ships > 0 && (
        <div class="morning-ships">
          <SendAll view={fleet} send={send} />
        </div>
      )}
      {morning.canDig && <Button onClick={isSale ? skip : dig}>{isSale ? "Skip it" : "Go digging"}</Button>}
      <Button kind="primary" onClick={isSale ? dig : skip}>
        {isSale ? "Go digging" : skipLabel(week, morning.tonight)}
      </Button>
    </ActionBar>
  );
}
