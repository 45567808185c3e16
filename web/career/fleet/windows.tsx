import "./windows.css";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { windowsOf } from "../../../shared/fleet/preview/range.ts";
import { Icon } from "../../base/ui/icon.tsx";
import { content, shortDate } from "./catalogue.ts";

interface WindowsProps {
  rangeMkm: number;
  from: string;
  fromHour: number;
  spanHours: number;
  /** The slider's place, if there is one. */
  hour?: number;
}

type Window = ReturnType<typeof windowsOf>[number];

function outlook(next: Window | undefined, hour: number, untilHour: number): string {
  if (!next) return "Out of range";
  if (next.opensAtHour > hour) return `Opens ${shortDate(next.opensAtHour)}`;
  return next.shutsAtHour === untilHour ? "In range" : `Shuts ${shortDate(next.shutsAtHour)}`;
}

/** A timeline for each other port, filled where it is in range. */
export function Windows({ rangeMkm, from, fromHour, spanHours, hour }: WindowsProps): VNode {
  // A day past the slider's end, so that a window still open there does not seem to shut.
  const untilHour = fromHour + spanHours + 24;
  const lanes = useMemo(
    () =>
      content.fleet.ports
        .filter(({ id }) => id !== from)
        .map((port) => ({
          port,
          windows: windowsOf(content, { rangeMkm, from, to: port.id }, fromHour, untilHour),
        })),
    [rangeMkm, from, fromHour, untilHour],
  );
  const now = hour ?? fromHour;
  const share = (hours: number): string => `${(100 * hours) / spanHours}%`;
  return (
    <ul class="plain fleet-windows" aria-label="Windows">
      {lanes.map(({ port, windows }) => {
        const next = windows.find(({ shutsAtHour }) => shutsAtHour > now);
        const open = next !== undefined && next.opensAtHour <= now;
        return (
          <li key={port.id}>
            <b>{port.shortName}</b>{" "}
            <span class={open ? "good" : "soft"}>
              {open && <Icon name="tick" />} {outlook(next, now, untilHour)}
            </span>
            <div class="fleet-track">
              {windows.map(({ opensAtHour, shutsAtHour }) => (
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
