import type { VNode } from "preact";
import { counted, thousands } from "../../shared/core/words.ts";
import type { SummaryRow } from "../../shared/telemetry/schema/summaries.ts";
import { formatValue } from "./figure.ts";

function Tile({ label, value, note }: { label: string; value: string | null; note: string }): VNode {
  return (
    <div>
      <dt class="eyebrow">{label}</dt>
      <dd class="display">{value ?? "–"}</dd>
      <dd class="soft small">{note}</dd>
    </div>
  );
}

function shareOf(part: number, whole: number): string | null {
  return whole === 0 ? null : formatValue(part / whole, "share");
}

export function Tiles({ overview }: { overview: SummaryRow<"overview"> }): VNode {
  const { n, finished, nights_played, mean_score, median_minutes } = overview;
  const ofScored = `of ${counted(overview.scored, "finished week")}`;
  return (
    <dl class="dashboard-tiles night">
      <Tile label="Weeks started" value={thousands(n)} note={`${thousands(overview.by_bots)} by bots`} />
      <Tile label="Finished" value={shareOf(finished, n)} note={`of ${counted(n, "week")}`} />
      <Tile
        label="Nights won"
        value={shareOf(overview.nights_won, nights_played)}
        note={`of ${counted(nights_played, "night")}`}
      />
      <Tile
        label="Went broke"
        value={shareOf(overview.broke, finished)}
        note={`of ${counted(finished, "finished week")}`}
      />
      <Tile
        label="Mean score"
        value={mean_score === null ? null : formatValue(mean_score, "dollars")}
        note={ofScored}
      />
      <Tile
        label="Median length"
        value={median_minutes === null ? null : `${median_minutes || "<1"} min`}
        note={ofScored}
      />
    </dl>
  );
}
