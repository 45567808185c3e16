import type { CareerView } from "../../../shared/game/career/schema.ts";
import { remembered } from "../../base/remembered.ts";

export interface Choices {
  retainerId: string;
  grade: number;
  van: string[];
  apprentice: boolean;
}

interface Changes extends Partial<Choices> {
  week: number;
  career?: number;
  /** The Kit that was owned when the van was packed. */
  packedFrom?: string[];
}

/** What the player has changed at this Monday's depot. It outlasts a trip to the workshop, and a reload. */
const changed = remembered<Changes>("depot", { week: 0 });

export function changesAt({ weekNumber: week, season }: CareerView): Changes {
  const { career = 1 } = season ?? {};
  return changed.value.week === week && (changed.value.career ?? 1) === career
    ? changed.value
    : { week, career };
}

function ownedKit({ workshop }: CareerView): string[] {
  return workshop.cards.filter(({ carried, level }) => carried && level > 0).map(({ id }) => id);
}

/** What is in the van. At the depot that is what the player packed, and then any Kit bought since that fits. */
export function vanOf(view: CareerView): string[] {
  const owned = ownedKit(view);
  const { van, packedFrom = owned } = changesAt(view);
  if (!view.depot || !van) return view.van;
  const bought = [...view.van, ...owned].filter((id) => !packedFrom.includes(id));
  return [...new Set([...van, ...bought])]
    .filter((id) => owned.includes(id))
    .slice(0, view.workshop.vanPlaces);
}

export function choose(view: CareerView, choice: Partial<Choices>): void {
  changed.value = { ...changesAt(view), ...choice, ...(choice.van && { packedFrom: ownedKit(view) }) };
}
