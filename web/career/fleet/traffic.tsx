import type { VNode } from "preact";
import { lerp } from "../../../shared/core/maths.ts";
import type { Flight } from "../../../shared/fleet/schema/state.ts";
import type { ShipView } from "../../../shared/fleet/schema/view.ts";
import { anchorageAt, clearanceOf, type Point, type Scale, towards } from "./bodies.ts";

const CLEARANCE = 9;
const BERTH_STEP_DEG = 34;

interface TrafficProps {
  ships: ShipView[];
  chosen: ShipView;
  scale: Scale;
  hour: number;
}

/** Where a ship stands, or will stand once it has landed. */
export function berthOf({ portId, flight }: ShipView): string {
  return flight?.to ?? portId;
}

function Marker({ at, headingDeg, chosen }: { at: Point; headingDeg: number; chosen: boolean }): VNode {
  return (
    <path
      class={chosen ? "fleet-marker chosen" : "fleet-marker"}
      transform={`translate(${at.x} ${at.y}) rotate(${headingDeg}) scale(${chosen ? 1.3 : 0.95})`}
      d="M6 0l-11 4.5 2.5-4.5-2.5-4.5z"
    />
  );
}

/** A straight run, from where the origin was at departure to where the destination will be on arrival. Null if too short to see. */
function routeOf(scale: Scale, from: string, flight: Flight): [Point, Point] | null {
  const origin = anchorageAt(scale, from, flight.departedAtHour);
  const destination = anchorageAt(scale, flight.to, flight.arrivesAtHour);
  if (origin.id === destination.id) return null;
  return [
    towards(origin, destination, origin.radius + CLEARANCE),
    towards(destination, origin, destination.radius + CLEARANCE),
  ];
}

function ShipOnMap({ ships, chosen, scale, hour, ship }: TrafficProps & { ship: ShipView }): VNode {
  const { flight } = ship;
  const route = flight && hour < flight.arrivesAtHour && routeOf(scale, ship.portId, flight);
  if (route) {
    const [start, end] = route;
    const flown = (hour - flight.departedAtHour) / (flight.arrivesAtHour - flight.departedAtHour);
    const at = { x: lerp(start.x, end.x, flown), y: lerp(start.y, end.y, flown) };
    const headingDeg = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
    return (
      <>
        <path class="fleet-wake" d={`M${start.x} ${start.y}L${at.x} ${at.y}`} />
        <path class="fleet-route" d={`M${at.x} ${at.y}L${end.x} ${end.y}`} />
        <Marker at={at} headingDeg={headingDeg} chosen={ship === chosen} />
      </>
    );
  }
  // Each ship keeps a berth of its own round a port, clear of the name below it.
  const port = anchorageAt(scale, berthOf(ship), hour);
  const turn = ships.indexOf(ship);
  const bearingDeg = -90 + BERTH_STEP_DEG * Math.ceil(turn / 2) * (turn % 2 ? 1 : -1);
  const outward = {
    x: port.x + Math.cos((bearingDeg * Math.PI) / 180),
    y: port.y + Math.sin((bearingDeg * Math.PI) / 180),
  };
  return (
    <Marker
      at={towards(port, outward, clearanceOf(scale, port) + CLEARANCE)}
      headingDeg={bearingDeg}
      chosen={ship === chosen}
    />
  );
}

export function Traffic(props: TrafficProps): VNode {
  return (
    <g>
      {props.ships.map((ship) => (
        <ShipOnMap key={ship.id} {...props} ship={ship} />
      ))}
    </g>
  );
}
