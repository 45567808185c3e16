import { sum } from "../../shared/core/lists.ts";
import type { Vitals } from "../../shared/telemetry/schema/operator.ts";

// Prometheus's text format, version 0.0.4.

export const METRICS_TYPE = "text/plain; version=0.0.4; charset=utf-8";

/** One figure, or one for each value of a label. A figure that could not be read is left out, and never shown as 0. */
type Samples = number | null | undefined | [label: string, byValue: Record<string, number | boolean>];

function family(shortName: string, help: string, samples: Samples): string[] {
  if (samples === null || samples === undefined) return [];
  const name = `second_wind_${shortName}`;
  const lines =
    typeof samples === "number"
      ? [`${name} ${samples}`]
      : Object.entries(samples[1]).map(
          ([value, figure]) => `${name}{${samples[0]}=${JSON.stringify(value)}} ${Number(figure)}`,
        );
  return [
    `# HELP ${name} ${help}`,
    `# TYPE ${name} ${name.endsWith("_total") ? "counter" : "gauge"}`,
    ...lines,
  ];
}

/** A rate needs a first sample to rise from, so these are there from the start. */
const NO_ACTIONS = { applied: 0, refused: 0, failed: 0 };

export function makeMetrics({ counts, d1_bytes, d1_limit_bytes, tomorrow_dealt }: Vitals): string {
  const parts = { monitor: counts !== null, d1: d1_bytes !== null, tomorrow: tomorrow_dealt !== null };
  const lines = [
    family("up", "Whether each part answered this scrape.", ["part", parts]),
    family(
      "actions_total",
      "Players' actions, by outcome.",
      counts && ["outcome", { ...NO_ACTIONS, ...counts.actions }],
    ),
    family("faults_total", "Faults that the Worker has logged.", counts && sum(Object.values(counts.faults))),
    family("faults_by_event_total", "The same, by the line's event.", counts && ["event", counts.faults]),
    family("logs_refused_total", "Tries at delivering a log to D1 that failed.", counts?.logs_refused),
    family("players_waiting", "Players with a log that D1 has refused.", counts?.players_waiting),
    family(
      "oldest_undelivered_log_seconds",
      "How long the oldest of those has waited.",
      counts?.oldest_log_s,
    ),
    family("d1_size_bytes", "The size of the D1 database.", d1_bytes),
    family("d1_limit_bytes", "The most that it can hold, from D1_LIMIT_MB.", d1_limit_bytes),
    family(
      "tomorrow_dealt",
      "Whether the next UTC date has been dealt.",
      tomorrow_dealt && ["mode", tomorrow_dealt],
    ),
  ];
  return `${lines.flat().join("\n")}\n`;
}
