import type { VNode } from "preact";
import { WEEKDAYS } from "../../shared/core/calendar.ts";
import { WeekScreen } from "../week/week-screen.tsx";
import { CareerFrame } from "./career-frame.tsx";
import { Depot } from "./depot/depot.tsx";
import { Morning } from "./morning.tsx";
import type { CareerProps } from "./props.ts";

/** Wherever the working week has got to: the depot, a morning, the shops or a night's job. */
export function Work({ view, send }: CareerProps): VNode {
  const { week, depot, weekNumber } = view;
  if (!week) {
    return (
      <CareerFrame
        view={view}
        title={`Week ${weekNumber}: the depot`}
        width={view.lastWeek ? "wide" : "column"}
      >
        {depot && <Depot view={view} depot={depot} send={send} />}
      </CareerFrame>
    );
  }
  if (!week.morning) return <WeekScreen view={week} send={send} />;
  return (
    <CareerFrame view={view} title={`Week ${weekNumber}: ${WEEKDAYS[week.day]} morning`} width="column">
      <Morning key={week.day} view={view} week={week} morning={week.morning} send={send} />
    </CareerFrame>
  );
}
