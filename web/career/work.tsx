import type { VNode } from "preact";
import { at } from "../../shared/core/lists.ts";
import { ActionBar, Button } from "../ui/button.tsx";
import { WeekScreen } from "../week/week-screen.tsx";
import { CareerFrame } from "./career-frame.tsx";
import type { CareerProps } from "./props.ts";

export function Work({ view, send }: CareerProps): VNode {
  const { week, depot, van } = view;
  if (week && !week.morning) return <WeekScreen view={week} send={send} />;
  const goOn = (): unknown =>
    send(
      depot
        ? { type: "start-week", retainerId: at(depot.retainers, 0).id, grade: view.licence.topGrade, van }
        : { type: "skip-daytime" },
    );
  return (
    <CareerFrame view={view} title="Career">
      <h1>Week {view.weekNumber}</h1>
      <ActionBar>
        <Button kind="primary" onClick={goOn}>
          {depot ? `Start week ${view.weekNumber}` : "Skip the day"}
        </Button>
      </ActionBar>
    </CareerFrame>
  );
}
