import "./windows.css";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { legWindows, type Window } from "../../../shared/fleet/leg.ts";
import type { ShipModel } from "../../../shared/fleet/schema/content.ts";
import type { FleetView } from "../../../shared/fleet/schema/view.ts";
import { Icon } from "../../base/ui/icon.tsx";
import { content, knownIdsOf, shortDate } from "./catalogue.ts";

interface WindowsProps {
  view: FleetView;
  spec: ShipModel;
  from: string;
  spanHours: number;
  /** The slider's place, if there is one. */
  hour?: number;
}

function outlook(windows: Window[], hour: number, untilHour: number): string {
  const next = windows.find(({ shutsAtHour, strands }) => shutsAtHour > hour && !strands);
  const strandsNow = windows.some((it) => it.strands && it.opensAtHour <= hour && hour < it.shutsAtHour);
  if (strandsNow) return `No way back${next ? ` until ${shortDate(next.opensAtHour)}` : ""}`;
  if (!next) return windows.some(({ shutsAtHour }) => shutsAtHour > hour) ? "No way back" : "Out of range";
  if (next.opensAtHour > hour) return `Opens ${shortDate(next.opensAtHour)}`;
  return next.shutsAtHour === untilHour ? "In range" : `Shuts ${shortDate(next.shutsAtHour)}`;
}

/** A timeline for each other port, filled where the ship may be sent there empty. */
export function Windows({ view, spec, from, spanHours, hour }: WindowsProps): VNode {
  const fromHour = view.hour;
  const knownIds = knownIdsOf(view);
  // A day past the slider's end, so that a window still open there does not seem to shut.
  const untilHour = fromHour + spanHours + 24;
  const lanes = useMemo(
    () =>
      content.fleet.ports
        .filter(({ id }) => id !== from)
        .map((port) => ({
          port,
          windows: legWindows(
            content,
            { spec, from, to: port.id, hour: fromHour, tonnes: 0, knownIds },
            untilHour,
          ),
        })),
    [spec.id, spec.rangeMkm, spec.speedMkmPerDay, knownIds.length, from, fromHour, untilHour],
  );
  const now = hour ?? fromHour;
  const share = (hours: number): string => `${(100 * hours) / spanHours}%`;
  return (
    <ul class="plain fleet-windows" aria-label="Windows">
      {lanes.map(({ port, windows }) => {
        const clear = windows.filter(({ strands }) => !strands);
        const open = clear.some(({ opensAtHour, shutsAtHour }) => opensAtHour <= now && now < shutsAtHour);
        return (
          <li key={port.id}>
            <b>{port.shortName}</b>{" "}
            <span class={open ? "good" : "soft"}>
              {open && <Icon name="tick" />} {outlook(windows, now, untilHour)}
            </span>
            <div class="fleet-track">
              {clear.map(({ opensAtHour, shutsAtHour }) => (
                <i
                  key={opensAtHour}
                  style={{ left: share(opensAtHour - fromHour), width: share(shutsAtHour - opensAtHour) }}
                />
              ))}
              {hour !== undefined && <i class="now" style={{ left: share(hour - fromHour) }} />}
            </div>
          </li>
        );
      })}
    </ul>
  );
}
