import type { Signal } from "@preact/signals";
import { type Context, createContext } from "preact";
import { useContext, useMemo } from "preact/hooks";
import { whyIdle } from "../../../shared/rigging/preview/drones.ts";
import type { JobSheet } from "../../../shared/rigging/schema/job.ts";
import type { NightView } from "../../../shared/rigging/schema/night.ts";
import type { Rig } from "../../../shared/rigging/schema/rig.ts";
import { remembered } from "../../base/remembered.ts";

/** Enough for a daily, a career and some practice, all left in the middle. */
const DRAFTS_KEPT = 8;

const drafts = remembered<[key: string, draft: Rig][]>("drafts", []);

/** The run whose night is on screen. A replay has none, and so no draft. */
export const RunId: Context<string> = createContext("");

/** Tells one job from another, and one van from another. */
function jobKey({ night, yard, forecast, gear }: JobSheet): string {
  const offered = [yard.anchors, gear.fittings, gear.tensions, gear.cloths, gear.props, gear.drones].flat();
  return [
    night,
    yard.id,
    forecast.odds.fromDeg.low,
    forecast.odds.changeHour.low,
    ...offered.map(({ id }) => id),
  ].join();
}

/** A career's cloth and drones stay chosen from night to night. */
export const lastKit: Signal<Pick<Rig, "cloth" | "drones">> = remembered("kit", {});

function blankDraft({ gear: { tensions, cloths, drones, droneSlots }, forecast }: JobSheet): Rig {
  const kit = lastKit.peek();
  const cloth = cloths.find(({ id }) => id === kit.cloth)?.id;
  const ready = drones.filter(
    (it) => kit.drones?.includes(it.id) && !it.rechargingNights && !whyIdle(it.effect, forecast),
  );
  const tension = tensions.find(({ id }) => id === "firm") ?? tensions[0];
  return {
    corners: [],
    tension: tension?.id ?? "firm",
    cloth,
    drones: ready[0] && ready.slice(0, droneSlots).map(({ id }) => id),
  };
}

export interface Drafting {
  draft: Rig;
  /** Whether the player has begun one. */
  isBegun: boolean;
  /** Null forgets it. */
  setDraft: (draft: Rig | null) => void;
}

/** A run has one draft for each job, which every tab shows and edits. */
export function useDraft({ sheet, pulls }: NightView): Drafting {
  const [runId, job] = [useContext(RunId), jobKey(sheet)];
  const key = `${runId} ${job}`;
  // Release 1.0.0 kept a draft under its job alone.
  const isOwn = (other: string): boolean => other === key || (runId !== "" && other === job);
  const stored = drafts.value.find(([other]) => isOwn(other))?.[1];
  // Locking in forgets the draft, and a tab that has yet to hear of that goes on showing it.
  const shown = useMemo(() => ({ draft: pulls.at(-1)?.rig ?? blankDraft(sheet) }), [key]);
  if (stored) shown.draft = stored;
  const setDraft = (next: Rig | null): void => {
    const others = drafts.peek().filter(([other]) => !isOwn(other));
    if (next) others.unshift([key, next]);
    drafts.value = others.slice(0, DRAFTS_KEPT);
  };
  return { draft: shown.draft, isBegun: stored !== undefined, setDraft };
}
