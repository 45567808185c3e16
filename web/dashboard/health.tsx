import type { VNode } from "preact";
import { sum } from "../../shared/core/lists.ts";
import { counted, thousands } from "../../shared/core/words.ts";
import type { Vitals } from "../../shared/telemetry/schema/operator.ts";
import { Tile } from "./charts.tsx";
import { formatValue } from "./figure.ts";
import { Panel } from "./panel.tsx";

/** Upkeep holds D1 to four fifths of the paid plan's limit, so past this it is losing. The alert rules agree. */
const NEARLY_FULL = 0.9;

function ageOf(seconds: number): string {
  if (seconds < 120) return counted(seconds, "second");
  if (seconds < 7200) return counted(Math.floor(seconds / 60), "minute");
  return seconds < 172_800
    ? counted(Math.floor(seconds / 3600), "hour")
    : counted(Math.floor(seconds / 86_400), "day");
}

function megabytes(bytes: number): string {
  return `${thousands(Math.ceil(bytes / 1e6))} MB`;
}

function warningsOf({ counts, d1_bytes, d1_limit_bytes, tomorrow_dealt }: Vitals): string[] {
  const faults = counts?.recent_faults ?? [];
  const isDealt = tomorrow_dealt?.callout && tomorrow_dealt.daily;
  return [
    counts !== null &&
      counts.players_waiting > 0 &&
      `These figures are behind. D1 has refused the logs of ${counted(counts.players_waiting, "player")}, the oldest for ${ageOf(counts.oldest_log_s)}. Play goes on, and they will be sent again.`,
    d1_bytes === null && "D1 does not answer.",
    d1_bytes !== null &&
      d1_bytes > NEARLY_FULL * d1_limit_bytes &&
      `D1 holds ${megabytes(d1_bytes)} of its ${megabytes(d1_limit_bytes)}. Lower TELEMETRY_MOST_MB.`,
    counts === null &&
      "The Monitor does not answer, so nothing is known of faults or of logs that are waiting.",
    // A new server has yet to try.
    !isDealt && faults.includes("upkeep-failed") && "Tomorrow is not dealt, and the hourly job has failed.",
    faults.length > 0 && `The server's log has faults in the last hour: ${faults.join(", ")}.`,
  ].filter((warning) => warning !== false);
}

export function Warnings({ vitals }: { vitals: Vitals }): VNode | null {
  const warnings = warningsOf(vitals);
  if (warnings.length === 0) return null;
  return (
    <div class="dashboard-notice dashboard-warning stack" role="status" aria-label="Warnings">
      {warnings.map((warning) => (
        <p key={warning}>{warning}</p>
      ))}
    </div>
  );
}

function CountsPanel({
  title,
  heading,
  counts,
}: Record<"title" | "heading", string> & { counts: Record<string, number> }): VNode {
  const rows = Object.entries(counts).sort(([, a], [, b]) => b - a);
  const figure = {
    heading,
    categories: rows.map(([name, n]) => ({ name, n })),
    series: [{ name: title, paint: "blue" as const, values: rows.map(([, n]) => n) }],
    unit: "count" as const,
    horizontal: true,
    sample: thousands(sum(Object.values(counts))),
  };
  return (
    <Panel
      title={title}
      note="Since counting began."
      drawing={rows.length > 0 ? figure : { empty: "None." }}
    />
  );
}

export function HealthView({ vitals }: { vitals: Vitals }): VNode {
  const { counts, d1_bytes, d1_limit_bytes, tomorrow_dealt } = vitals;
  const isDealt = tomorrow_dealt?.callout && tomorrow_dealt.daily;
  return (
    <div class="dashboard-report stack">
      <dl class="dashboard-tiles dashboard-four night">
        <Tile
          label="Players with logs waiting"
          value={counts && thousands(counts.players_waiting)}
          note={
            counts?.players_waiting ? `the longest for ${ageOf(counts.oldest_log_s)}` : "for D1 to take them"
          }
        />
        <Tile
          label="D1"
          value={d1_bytes === null ? null : formatValue(d1_bytes / d1_limit_bytes, "share")}
          note={`${d1_bytes === null ? "" : megabytes(d1_bytes)} of ${megabytes(d1_limit_bytes)}`}
        />
        <Tile
          label="Tomorrow"
          value={tomorrow_dealt && (isDealt ? "Dealt" : "Not yet")}
          note={isDealt ? "its Callout and its week" : "the hourly job deals it"}
        />
        <Tile
          label="Kinds of fault"
          value={counts && thousands(counts.recent_faults.length)}
          note="in the last hour"
        />
      </dl>
      {counts && (
        <section class="dashboard-section dashboard-pairs">
          <h2>Counts</h2>
          <CountsPanel title="Actions" heading="Outcome" counts={counts.actions} />
          <CountsPanel title="Faults" heading="Event" counts={counts.faults} />
        </section>
      )}
      <p class="small soft">
        Prometheus can scrape all of this from <code>/api/v1/telemetry/metrics</code>.
      </p>
    </div>
  );
}
