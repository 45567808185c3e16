import "./frame/career.css";
import type { FunctionComponent, VNode } from "preact";
import { WEEKDAYS } from "../../shared/core/calendar.ts";
import { LinkButton } from "../base/ui/button.tsx";
import { Frame, type PageProps } from "../base/ui/frame.tsx";
import { Loading, lazy, Problem } from "../base/ui/waiting.tsx";
import { useRun } from "../week/play/run.ts";
import { WeekScreen } from "../week/play/week-screen.tsx";
import { Depot } from "./depot/depot.tsx";
import { CareerFrame, type CareerProps } from "./frame/career-frame.tsx";
import { Morning } from "./morning/morning.tsx";

/** Wherever the working week has got to: the depot, a morning, the shops or a night's job. */
export function Work({ runId, view, send }: CareerProps & { runId: string }): VNode {
  const { week, depot, weekNumber } = view;
  if (!week) {
    return (
      <CareerFrame view={view} title={`Week ${weekNumber}: the depot`} width="wide">
        {depot && <Depot runId={runId} view={view} depot={depot} send={send} />}
      </CareerFrame>
    );
  }
  if (!week.morning) {
    const isDue = view.namedStorm?.week === weekNumber && week.night?.sheet.night === week.nightCount;
    const foe = isDue ? view.namedStorm?.name : undefined;
    return <WeekScreen key={weekNumber} runId={runId} view={week} send={send} foe={foe} />;
  }
  return (
    <CareerFrame view={view} title={`Week ${weekNumber}: ${WEEKDAYS[week.day]} morning`} width="column">
      <Morning key={week.day} view={view} week={week} morning={week.morning} send={send} />
    </CareerFrame>
  );
}

interface Place {
  title: string;
  width: "column" | "wide";
  Screen: FunctionComponent<CareerProps>;
}

function place(title: string, width: Place["width"], load: () => Promise<Place["Screen"]>): Place {
  return { title, width, Screen: lazy(load) };
}

/** By the last part of the address. */
const PLACES = new Map([
  [
    "workshop",
    place("Workshop", "wide", async () => (await import("./workshop/workshop-screen.tsx")).Workshop),
  ],
  ["coast", place("The coast", "wide", async () => (await import("./coast/coast.tsx")).Coast)],
  ["records", place("Records", "wide", async () => (await import("./books/records.tsx")).Records)],
  ["ledger", place("Ledger", "wide", async () => (await import("./books/ledger.tsx")).Ledger)],
  ["card", place("Career card", "column", async () => (await import("./books/card.tsx")).Card)],
  ["again", place("Start again", "column", async () => (await import("./start-again.tsx")).StartAgain)],
  ["fleet", place("The fleet", "wide", async () => (await import("./fleet/fleet-screen.tsx")).Fleet)],
]);

const NOWHERE: Place = {
  title: "Not found",
  width: "column",
  Screen: () => (
    <Problem title="Wrong address" message="Your career has no such place.">
      <LinkButton kind="primary" href="/career">
        Back to work
      </LinkButton>
    </Problem>
  ),
};

export function CareerPage({ params }: PageProps): VNode {
  const { run, problem, send, retry } = useRun({ mode: "career" });
  if (run?.view.kind !== "career") {
    return (
      <Frame title="Career">
        {problem ? (
          <Problem title="Can't open your career" message={problem.message} onRetry={retry} />
        ) : (
          <Loading>Rolling up the door…</Loading>
        )}
      </Frame>
    );
  }
  if (!params.place) return <Work runId={run.runId} view={run.view} send={send} />;
  const { title, width, Screen } = PLACES.get(params.place) ?? NOWHERE;
  return (
    <CareerFrame view={run.view} title={title} width={width}>
      <Screen view={run.view} send={send} />
    </CareerFrame>
  );
}
