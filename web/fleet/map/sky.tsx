import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { listed } from "../../../shared/core/words.ts";
import { positionOf } from "../../../shared/fleet/preview/orbits.ts";
import { isInRange, reachMkm } from "../../../shared/fleet/preview/range.ts";
import type { FleetView, ShipView } from "../../../shared/schema/fleet/index.ts";
import { content, portOf, shortDate } from "../catalogue.ts";
import { type Body, bodyAt, orbitPaths } from "./bodies.ts";
import { Planet } from "./planet.tsx";
import { MAP_RADIUS, mapUnits, pointOf, type Scale } from "./scales.ts";
import { Stars } from "./stars.tsx";
import { berthOf, Traffic } from "./traffic.tsx";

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

function PortOnMap(props: { body: Body; hour: number; known: boolean; inRange: boolean }): VNode {
  const { id, x, y, radius, tucked } = props.body;
  const fromSun = positionOf(content.fleet.orbits, id, props.hour);
  return (
    <g transform={`translate(${x} ${y})`}>
      {props.inRange && !tucked && <circle class="fleet-halo" r={radius + 3.5} />}
      <Planet id={id} radius={radius} sunward={{ x: -fromSun.x, y: fromSun.y }} />
      {!tucked && (
        <text class={props.known ? "fleet-name" : "fleet-name unknown"} y={radius + 5} dy="0.85em">
          {portOf(id).shortName}
          {!props.known && "?"}
        </text>
      )}
    </g>
  );
}

/** The picture itself: ports where they really are, the chosen ship's range ring, and every ship. */
export function Sky({ view, ship, scale, hour }: SkyProps): VNode {
  const backdrop = useMemo(() => <Backdrop scale={scale} hour={view.hour} />, [scale, view.hour]);
  const from = berthOf(ship);
  const ringCentre = pointOf(scale, from, hour);
  const ringRadius = mapUnits(scale, reachMkm(content, ship.rangeMkm, from));
  const inRangeIds = view.ports
    .map(({ id }) => id)
    .filter((to) => to !== from && isInRange(content, { rangeMkm: ship.rangeMkm, from, to }, hour));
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
      {view.ports.map(({ id, known }) => (
        <PortOnMap
          key={id}
          body={bodyAt(scale, id, hour)}
          hour={hour}
          known={known}
          inRange={inRangeIds.includes(id)}
        />
      ))}
      <Traffic ships={view.ships} chosen={ship} scale={scale} hour={hour} />
    </svg>
  );
}
