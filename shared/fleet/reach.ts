import { listed } from "../core/words.ts";
import { monthStartHour } from "./clock.ts";
import { type LegRequest, planLeg } from "./leg.ts";
import { spoken } from "./ports.ts";
import { type HasFleet, orbitGapMkm } from "./preview/orbits.ts";
import { FASTEST_DRIFT_MKM_PER_DAY, reachMkm } from "./preview/range.ts";
import type { ShipModel } from "./schema/content.ts";
import type { Fleet } from "./schema/state.ts";
import type { PortView } from "./schema/view.ts";

const LONGEST_MONTH_DAYS = 31;

/** Whether a base ship can fly a leg on the first of any month surveyed. It skips months that are too soon. */
export function canEverFly(content: HasFleet, spec: ShipModel, from: string, to: string): boolean {
  const months = content.fleet.rules.surveyYears * 12;
  const gapMkm = orbitGapMkm(content, from, to, monthStartHour(months));
  if (gapMkm > reachMkm(content, spec.rangeMkm, from)) return false;
  const knownIds = content.fleet.ports.map(({ id }) => id);
  for (let month = 0; month < months; ) {
    const leg = planLeg(content, { spec, from, to, hour: monthStartHour(month), tonnes: 0, knownIds });
    if (!leg.obstacle) return true;
    const daysAway = (leg.distanceMkm - leg.reachMkm) / FASTEST_DRIFT_MKM_PER_DAY;
    month += Math.max(1, Math.ceil(daysAway / LONGEST_MONTH_DAYS));
  }
  return false;
}

/** The outermost port that a base ship can get to from any of the origins, and the fewest stops on the way. */
export function furthestByHopping(
  content: HasFleet,
  model: ShipModel,
  originIds: readonly string[],
): { portId: string; viaIds: string[] } | null {
  const portIds = content.fleet.ports.map(({ id }) => id);
  // A Map visits entries that are added while it is being walked, which makes this a breadth-first search.
  const routes = new Map<string, string[]>(originIds.map((id) => [id, []]));
  for (const [from, route] of routes) {
    for (const to of portIds) {
      if (!routes.has(to) && canEverFly(content, model, from, to)) routes.set(to, [...route, to]);
    }
  }
  // An origin counts only if the ship could fly to it.
  const isReached = (to: string): boolean =>
    originIds.includes(to)
      ? [...routes.keys()].some((from) => from !== to && canEverFly(content, model, from, to))
      : routes.has(to);
  const portId = portIds.findLast(isReached);
  return portId === undefined ? null : { portId, viaIds: routes.get(portId)?.slice(0, -1) ?? [] };
}

function canFlyEmpty(
  content: HasFleet,
  { knownIds }: Fleet,
  { spec, from, to, hour }: Pick<LegRequest, "spec" | "from" | "to" | "hour">,
): boolean {
  return from !== to && !planLeg(content, { spec, from, to, hour, tonnes: 0, knownIds }).obstacle;
}

function hoppingSentence(content: HasFleet, fleet: Fleet, model: ShipModel, todayIds: string[]): string[] {
  const furthest = furthestByHopping(content, model, fleet.hqIds);
  if (!furthest) return [];
  if (todayIds.includes(furthest.portId)) return ["That is as far as it goes."];
  const stops = furthest.viaIds.map((id) => spoken(content, id));
  const how = stops.length > 0 ? `By way of ${listed(stops)} it` : "It";
  return [`${how} can get as far as ${spoken(content, furthest.portId)}.`];
}

/** "From Earth today: the Moon and Mars. By way of Mars it can get as far as Ceres." */
export function reachLine(content: HasFleet, fleet: Fleet, spec: ShipModel, hour: number): string {
  const today = fleet.hqIds.map((from) => {
    const ports = content.fleet.ports.filter(({ id: to }) =>
      canFlyEmpty(content, fleet, { spec, from, to, hour }),
    );
    const names = listed(ports.map((port) => port.spokenName)) || "nowhere";
    return { ports, text: `From ${spoken(content, from)} today: ${names}.` };
  });
  const todayIds = today.flatMap(({ ports }) => ports.map(({ id }) => id));
  return [...today.map(({ text }) => text), ...hoppingSentence(content, fleet, spec, todayIds)].join(" ");
}

/** Which models could get to a port today, from each origin that holds a ship or an HQ. */
export function approachesTo(
  content: HasFleet,
  fleet: Fleet,
  to: string,
  hour: number,
): PortView["approaches"] {
  const originIds = fleet.knownIds.filter(
    (id) => fleet.hqIds.includes(id) || fleet.ships.some((ship) => !ship.flight && ship.portId === id),
  );
  return originIds.map((from) => {
    const models = content.fleet.models.filter((spec) =>
      canFlyEmpty(content, fleet, { spec, from, to, hour }),
    );
    const names = listed(models.map(({ name }) => name)) || "no model today";
    return { from, modelIds: models.map(({ id }) => id), text: `From ${spoken(content, from)}: ${names}.` };
  });
}
