import type { ClientRequestOptions } from "hono/client";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { makeIsoDate } from "../../shared/core/calendar.ts";
import { sumBy } from "../../shared/core/lists.ts";
import { ok, type Result } from "../../shared/core/result.ts";
import { counted, thousands } from "../../shared/core/words.ts";
import type {
  DatedMode,
  DateRow,
  NightsBy,
  NightsRow,
  PredictedRow,
} from "../../shared/telemetry/schema/operator.ts";
import { api, resultOf } from "../base/api/client.ts";
import { daysAfter } from "../base/ui/dates.ts";
import { shareOf, Tile } from "./charts.tsx";
import { datesFigure, stopsFigure, winsFigure } from "./date-figures.ts";
import { DateField, PLAYED_BY, Select, UNFILTERED } from "./filters.tsx";
import { Panel } from "./panel.tsx";
import { Shown, useReading, type ViewProps } from "./reading.tsx";

const EARLIER_DATES = 28;
const NAMES: Readonly<Record<DatedMode, string>> = { callout: "The Callout", daily: "The week" };
const SPLITS: readonly NightsBy[] = ["night", "site", "storm", "track"];

interface Asked {
  date: string;
  mode: DatedMode;
  bot: string;
}

async function readDate(
  { date, mode, bot }: Asked,
  options: ClientRequestOptions,
): Promise<Result<{ nights: NightsRow[]; dates: DateRow[] }>> {
  const { dates } = api.telemetry;
  const nights = await resultOf(
    await dates[":date"][":mode"].$get({ param: { date, mode }, query: { bot } }, options),
  );
  if (!nights.ok) return nights;
  // A date is played from the UTC day before it to the one after.
  const dateAt = (days: number): string => daysAfter(date, days);
  const query = { ...UNFILTERED, from: dateAt(-EARLIER_DATES - 1), to: dateAt(1), mode, bot };
  const listed = await resultOf(await dates.$get({ query }, options));
  if (!listed.ok) return listed;
  const rows = listed.value.rows.filter((row) => row.date >= dateAt(-EARLIER_DATES) && row.date <= date);
  return ok({ nights: nights.value.rows, dates: rows });
}

function DateTiles({ own, predicted }: { own: DateRow[]; predicted: PredictedRow[] | null }): VNode {
  const total = (column: "n" | "finished" | "nights_won" | "nights_played"): number =>
    sumBy(own, (row) => row[column]);
  const median = predicted?.filter(({ profile, by }) => profile === "median" && by === "night") ?? [];
  const botsNights = sumBy(median, ({ n }) => n);
  return (
    <dl class="dashboard-tiles dashboard-four night">
      <Tile label="Started" value={thousands(total("n"))} note="unfinished games show after 15 minutes" />
      <Tile
        label="Finished"
        value={shareOf(total("finished"), total("n"))}
        note={`of ${thousands(total("n"))}`}
      />
      <Tile
        label="Nights won"
        value={shareOf(total("nights_won"), total("nights_played"))}
        note={`of ${counted(total("nights_played"), "night")}`}
      />
      <Tile
        label="Median bot"
        value={shareOf(
          sumBy(median, ({ won }) => won),
          botsNights,
        )}
        note={predicted ? `won, of ${counted(botsNights, "night")}` : "being worked out"}
      />
    </dl>
  );
}

function OneMode({
  token,
  turn,
  by,
  ...asked
}: Asked & Pick<ViewProps, "token" | "turn"> & { by: NightsBy }): VNode {
  const { date, mode } = asked;
  const bots = useReading(token, [date, mode, turn], async (options) =>
    resultOf(await api.telemetry.dates[":date"][":mode"].predicted.$get({ param: { date, mode } }, options)),
  );
  const predicted = bots.result?.ok && !bots.busy ? bots.result.value.rows : null;
  // The list of dates has this one's prediction only once that has been worked out.
  const reading = useReading(
    token,
    [asked, turn, predicted !== null],
    (options) => readDate(asked, options),
    {
      live: true,
    },
  );
  return (
    <section class="stack" aria-label={NAMES[mode]}>
      <div class="dashboard-section">
        <h2>{NAMES[mode]}</h2>
      </div>
      <Shown reading={reading}>
        {({ nights, dates }) => (
          <>
            {bots.result?.ok === false && (
              <p class="dashboard-notice">The bots have no prediction. {bots.result.error.message}</p>
            )}
            <DateTiles
              own={dates.filter((row) => row.date === date)}
              predicted={bots.result?.ok === false ? [] : predicted}
            />
            <div class="dashboard-section">
              <Panel
                title={`Nights won, by ${by}`}
                note={`Beside the bots, and the same ${by} on the ${EARLIER_DATES} dates before.`}
                drawing={winsFigure(by, nights, predicted ?? [])}
              />
              <Panel
                title="Where people stop"
                note="After their last night. Whoever is playing just now counts as unfinished."
                drawing={stopsFigure(by, nights)}
              />
              <Panel
                title="Beside earlier dates"
                note="Nights won, and starts that were finished."
                drawing={datesFigure(dates)}
              />
            </div>
          </>
        )}
      </Shown>
    </section>
  );
}

export function TodayView({ token, turn, today, filter, onFilter }: ViewProps): VNode {
  const [by, setBy] = useState<NightsBy>("night");
  const date = filter.date || makeIsoDate(today);
  const common = { token, turn, by, date, bot: filter.bot };
  return (
    <>
      <fieldset class="dashboard-filters">
        <legend class="unseen">Filters</legend>
        <DateField
          label="Date played"
          value={date}
          onChange={(next) => onFilter({ ...filter, date: next })}
        />
        <Select
          label="Played by"
          options={PLAYED_BY}
          value={filter.bot}
          onChange={(bot) => onFilter({ ...filter, bot })}
        />
        <Select
          label="Split"
          options={SPLITS.map((split) => [split, `By ${split}`])}
          value={by}
          onChange={(next) => setBy(SPLITS.find((split) => split === next) ?? "night")}
        />
      </fieldset>
      <OneMode mode="callout" {...common} />
      <OneMode mode="daily" {...common} />
    </>
  );
}
