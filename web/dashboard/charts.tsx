import type { VNode } from "preact";
import { sumBy } from "../../shared/core/lists.ts";
import { counted, thousands } from "../../shared/core/words.ts";
import type { SummaryRow } from "../../shared/telemetry/schema/summaries.ts";
import { playersFigure, returnsFigure } from "./audience-figures.ts";
import { sitesFigure, squallsFigure, stormsFigure, tracksFigure } from "./deck-figures.ts";
import {
  milestonesFigure,
  savingsFigure,
  shipsFigure,
  ticketsFigure,
  walletFigure,
} from "./economy-figures.ts";
import { type Drawing, formatValue } from "./figure.ts";
import { Panel } from "./panel.tsx";
import { causesFigure, fittingsFigure, funnelFigure, scoresFigure, tensionsFigure } from "./play-figures.ts";
import type { Summaries } from "./report.ts";

export function Tile({ label, value, note }: { label: string; value: string | null; note: string }): VNode {
  return (
    <div>
      <dt class="eyebrow">{label}</dt>
      <dd class="display">{value ?? "–"}</dd>
      <dd class="soft small">{note}</dd>
    </div>
  );
}

export function shareOf(part: number, whole: number): string | null {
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

interface Chart {
  title: string;
  note: string;
  draw: (summaries: Summaries) => Drawing;
  wide?: boolean;
}

const SECTIONS: Readonly<Record<string, Chart[]>> = {
  "Who comes back": [
    {
      title: "Players a day",
      note: "Everyone who started a week, by UTC day.",
      draw: playersFigure,
      wide: true,
    },
    { title: "Return", note: "Newcomers who started a week on that later day.", draw: returnsFigure },
  ],
  "Where it goes wrong": [
    { title: "The funnel", note: "Weeks that reached each night's invoice.", draw: funnelFigure },
    {
      title: "Causes of failure",
      note: "Nights lost, by what the verdict blamed.",
      draw: causesFigure,
      wide: true,
    },
    { title: "Score spread", note: "Finished weeks in each band of score.", draw: scoresFigure },
    { title: "Fittings chosen", note: "Share of corners at lock-in.", draw: fittingsFigure },
    { title: "Tensions chosen", note: "Share of rigs at lock-in.", draw: tensionsFigure },
  ],
  "How the deck plays": [
    { title: "Sites", note: "Nights won at each, and the share of its extras that paid.", draw: sitesFigure },
    { title: "Storms", note: "Nights won in each, and the share of extras that paid.", draw: stormsFigure },
    { title: "The ladder", note: "Won nights that stayed for each squall.", draw: squallsFigure },
    {
      title: "Tapes taken",
      note: "How often each was the pick, when the glovebox held it.",
      draw: tracksFigure,
      wide: true,
    },
  ],
  "Where the money goes": [
    { title: "Wallet sources and sinks", note: "Dollars in the average week.", draw: walletFigure },
    { title: "Savings sources and sinks", note: "Dollars in the average career week.", draw: savingsFigure },
    { title: "Red tickets", note: "Bought and left in the average sale.", draw: ticketsFigure },
  ],
  "How careers go": [
    {
      title: "Weeks to each milestone",
      note: "Among the careers that have got there.",
      draw: milestonesFigure,
    },
    { title: "Ships owned", note: "By week of the career.", draw: shipsFigure, wide: true },
  ],
};

function NothingToShow({ segments }: Pick<Summaries, "segments">): VNode {
  if (segments.length === 0) {
    return (
      <p class="dashboard-notice">
        No week has been logged yet. <a href="/">Play one</a>, or have bots play some with{" "}
        <code>npm run cli -- lab populate</code>.
      </p>
    );
  }
  const weeksBy = (bot: boolean): string =>
    counted(
      sumBy(segments, (row) => (row.bot === bot ? row.n : 0)),
      "week",
    );
  return (
    <p class="dashboard-notice">
      No week matches these filters. The logs hold {weeksBy(false)} by people and {weeksBy(true)} by bots.{" "}
      <a href="/dashboard?period=all">Show them all</a>.
    </p>
  );
}

export function Charts({ report }: { report: Summaries }): VNode {
  const overview = report.overview.find(({ n }) => n > 0);
  const empty =
    report.segments.length === 0 ? "No week has been logged yet." : "No week matches these filters.";
  return (
    <>
      {overview ? <Tiles overview={overview} /> : <NothingToShow segments={report.segments} />}
      {Object.entries(SECTIONS).map(([heading, charts]) => (
        <section key={heading} class="dashboard-section">
          <h2>{heading}</h2>
          {charts.map(({ draw, ...chart }) => (
            <Panel key={chart.title} {...chart} drawing={overview ? draw(report) : { empty }} />
          ))}
        </section>
      ))}
    </>
  );
}
