import { at } from "../../../shared/core/lists.ts";
import type { CareerView, DepotView } from "../../../shared/game/career/schema.ts";
import { remembered } from "../../ui/remembered.ts";

export interface Choices {
  retainerId: string;
  grade: number;
  van: string[];
}

/** What the player has changed at this Monday's depot. It outlasts a trip to the workshop, and a reload. */
const changed = remembered<Partial<Choices> & { week: number }>("depot", { week: 0 });

/** Last week's grade, unless it earned the next. */
function usualGrade({ lastWeek, licence }: CareerView): number {
  return lastWeek && !lastWeek.gradeOpened ? lastWeek.grade : licence.topGrade;
}

/** The week that one tap would start. A remembered choice counts only while it is still on offer. */
export function choicesFor(view: CareerView, { retainers }: DepotView): Choices {
  const { retainerId, grade, van }: Partial<Choices> =
    changed.value.week === view.weekNumber ? changed.value : {};
  return {
    retainerId: (retainers.find(({ id }) => id === retainerId) ?? at(retainers, 0)).id,
    grade: grade && grade <= view.licence.topGrade ? grade : usualGrade(view),
    van: van?.filter((id) => id in view.levels) ?? view.van,
  };
}

export function choose({ weekNumber: week }: CareerView, choice: Partial<Choices>): void {
  changed.value = { ...(changed.value.week === week ? changed.value : {}), ...choice, week };
}
