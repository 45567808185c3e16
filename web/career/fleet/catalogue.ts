import { fleet } from "../../../content/fleet/index.ts";
import { civilDate, dayOfHour, MONTHS } from "../../../shared/core/calendar.ts";
import { at, byId } from "../../../shared/core/lists.ts";
import { thousands } from "../../../shared/core/words.ts";
import type { Port, ShipModel } from "../../../shared/fleet/schema/content.ts";
import type { FleetAction } from "../../../shared/fleet/schema/state.ts";
import type { FleetView, ShipView } from "../../../shared/fleet/schema/view.ts";
import type { Send } from "../../base/api/send.ts";

/** Names, blurbs and orbits, which the view leaves out because they never change. */
export const content = { fleet };

export interface FleetProps {
  view: FleetView;
  send: Send<FleetAction>;
}

export function portOf(id: string): Port {
  return byId(fleet.ports, id);
}

export function modelOf(id: string): ShipModel {
  return byId(fleet.models, id);
}

/** A ship's model, with its refits. */
export function specOf({ modelId, rangeMkm, speedMkmPerDay }: ShipView): ShipModel {
  return { ...modelOf(modelId), rangeMkm, speedMkmPerDay };
}

export function knownIdsOf({ ports }: FleetView): string[] {
  return ports.filter(({ known }) => known).map(({ id }) => id);
}

/** "3 Jan 2033". */
export function shortDate(hour: number): string {
  const { year, month, day } = civilDate(dayOfHour(hour));
  return `${day} ${at(MONTHS, month - 1).slice(0, 3)} ${year}`;
}

/** "tonight", "tomorrow" or a date. */
export function when(hour: number, nowHour: number): string {
  return ["tonight", "tomorrow"][dayOfHour(hour) - dayOfHour(nowHour)] ?? shortDate(hour);
}

export function millionKm(distanceMkm: number): string {
  return `${thousands(Math.round(distanceMkm))} million km`;
}
