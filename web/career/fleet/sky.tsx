import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { byId } from "../../../shared/core/lists.ts";
import { listed } from "../../../shared/core/words.ts";
import { planLeg } from "../../../shared/fleet/leg.ts";
import { positionOf } from "../../../shared/fleet/preview/orbits.ts";
import { reachMkm } from "../../../shared/fleet/preview/range.ts";
import type { FleetView, ShipView } from "../../../shared/fleet/schema/view.ts";
import {
  type Body,
  bodyAt,
  clearanceOf,
  MAP_RADIUS,
  mapUnits,
  orbitPaths,
  pointOf,
  type Scale,
} from "./bodies.ts";
import { content, knownIdsOf, portOf, shortDate, specOf } from "./catalogue.ts";
import { Planet, Stars } from "./stars-and-planets.tsx";
import { berthOf, Traffic } from "./traffic.tsx";

const NAME_WIDTH = 48;
const NAME_HEIGHT = 24;

interface SkyProps {
  view: FleetView;
  ship: ShipView;
  scale: Scale;
  hour: number;
}

function Backdrop({ scale, hour }: { scale: Scale; hour: number }): VNode {
  return (
    <>
      <radialGradient id="fleet-sunlight">
        <stop offset="0" stop-color="#ffd23f" stop-opacity="0.75" />
        <stop offset="0.35" stop-color="#f26b1d" stop-opacity="0.2" />
        <stop offset="1" stop-color="#f26b1d" stop-opacity="0" />
      </radialGradient>
      <Stars count={260} left={-320} top={-MAP_RADIUS} width={640} height={2 * MAP_RADIUS} />
      {orbitPaths(scale, hour).map((d) => (
        <path key={d} class="fleet-orbit" d={d} />
      ))}
      {!scale.centreId && (
        <g transform={`scale(${Math.sqrt(290 / scale.radiusMkm)})`}>
          <circle r="64" fill="url(#fleet-sunlight)" />
          <circle r="13" fill="#ffe27a" />
        </g>
      )}
    </>
  );
}

function PortOnMap({ body, hour, inRange }: { body: Body; hour: number; inRange: boolean }): VNode {
  const fromSun = positionOf(content.fleet.orbits, body.id, hour);
  return (
    <g transform={`translate(${body.x} ${body.y})`}>
      {inRange && !body.tucked && <circle class="fleet-halo" r={body.radius + 3.5} />}
      <Planet id={body.id} radius={body.radius} sunward={{ x: -fromSun.x, y: fromSun.y }} />
    </g>
  );
}

/** A name hangs below its port, or runs off to one side when a neighbour's would overlap it. */
function nameAnchor(body: Body, named: Body[]): "start" | "middle" | "end" {
  const neighbour = named.find(
    (other) =>
      other !== body && Math.abs(other.x - body.x) < NAME_WIDTH && Math.abs(other.y - body.y) < NAME_HEIGHT,
  );
  if (!neighbour) return "middle";
  return neighbour.x < body.x ? "start" : "end";
}

function Names({ view, scale, bodies }: { view: FleetView; scale: Scale; bodies: Body[] }): VNode {
  const named = bodies.filter(({ tucked }) => !tucked);
  return (
    <g>
      {named.map((body) => {
        const { known } = byId(view.ports, body.id);
        return (
          <text
            key={body.id}
            class={known ? "fleet-name" : "fleet-name unknown"}
            x={body.x}
            y={body.y + clearanceOf(scale, body) + 4}
            dy="0.85em"
            text-anchor={nameAnchor(body, named)}
          >
            {portOf(body.id).shortName}
            {!known && "?"}
          </text>
        );
      })}
    </g>
  );
}

/** The picture itself: ports where they really are, the chosen ship's range ring, and every ship. */
export function Sky({ view, ship, scale, hour }: SkyProps): VNode {
  const backdrop = useMemo(() => <Backdrop scale={scale} hour={view.hour} />, [scale, view.hour]);
  const bodies = view.ports.map(({ id }) => bodyAt(scale, id, hour));
  const from = berthOf(ship);
  const ringCentre = pointOf(scale, from, hour);
  const ringRadius = mapUnits(scale, reachMkm(content, ship.rangeMkm, from));
  const leg = { spec: specOf(ship), from, hour, tonnes: 0, knownIds: knownIdsOf(view) };
  const inRangeIds = view.ports
    .map(({ id }) => id)
    .filter((to) => to !== from && !planLeg(content, { ...leg, to }).obstacle);
  const reached = listed(inRangeIds.map((id) => portOf(id).spokenName)) || "no port";
  return (
    <svg
      class="fleet-sky"
      viewBox={`${-MAP_RADIUS} ${-MAP_RADIUS} ${2 * MAP_RADIUS} ${2 * MAP_RADIUS}`}
      role="img"
      aria-label={`On ${shortDate(hour)}, from ${portOf(from).spokenName}, ${ship.name} has ${reached} in range.`}
    >
      {backdrop}
      {!scale.centreId && <circle class="fleet-ring" cx={ringCentre.x} cy={ringCentre.y} r={ringRadius} />}
      {bodies.map((body) => (
        <PortOnMap key={body.id} body={body} hour={hour} inRange={inRangeIds.includes(body.id)} />
      ))}
      <Names view={view} scale={scale} bodies={bodies} />
      <Traffic ships={view.ships} chosen={ship} scale={scale} hour={hour} />
    </svg>
  );
}
