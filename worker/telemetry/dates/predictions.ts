import type { BotsNight } from "../../../shared/analysis/prediction.ts";
import { ok, type Result } from "../../../shared/core/result.ts";
import { countNight, type Tally } from "../../../shared/telemetry/roll-up.ts";
import { type DatedMode, PredictedRow } from "../../../shared/telemetry/schema/operator.ts";
import { askAnalyst } from "../../analyst.ts";
import { askDay, type HasDays } from "../../day/day.ts";
import { type DealtWeek, thawWeek } from "../../frozen-week.ts";
import { logError } from "../../log.ts";
import { nightsIn } from "./nights.ts";

/** For each bot, of a Callout or a week alike. They take about five of the 30 seconds of CPU that a request has. */
const NIGHTS_PLAYED = 60;

/** It is dealt now, if nobody has asked for it yet. */
export async function weekOfDate(env: HasDays, date: string, mode: DatedMode): Promise<Result<DealtWeek>> {
  const sent = await askDay(env, date, (day) => day.week(date, mode === "callout" ? mode : undefined));
  return sent.ok ? thawWeek(sent.value.json) : sent;
}

async function play(
  env: HasDays,
  { edition, plan }: DealtWeek,
  count: number,
): Promise<Result<PredictedRow[]>> {
  const rows: PredictedRow[] = [];
  for (const profile of PredictedRow.shape.profile.options) {
    const played = await askAnalyst(env, {
      kind: "predict",
      content: edition.content,
      plan,
      profile,
      nights: count,
    });
    if (!played.ok) return played;
    const nights: BotsNight[] = JSON.parse(played.value);
    const tally: Tally = {};
    for (const night of nights) countNight(tally, night, "played");
    for (const night of nights.filter(({ won }) => won)) countNight(tally, night, "won");
    rows.push(
      ...nightsIn(tally.nights ?? {}).map(({ stopped: _, broke: __, ...row }) => ({ profile, ...row })),
    );
  }
  return ok(rows);
}

/** How the bots do on a date that has opened, and so can no longer be dealt again. Slow, the first time. */
export async function predictionOf(
  env: HasDays,
  date: string,
  mode: DatedMode,
  nights = NIGHTS_PLAYED,
): Promise<Result<PredictedRow[]>> {
  const known = await env.DB.prepare("SELECT json FROM predictions WHERE date = ? AND mode = ?")
    .bind(date, mode)
    .first<string>("json");
  if (known !== null) return ok(JSON.parse(known));
  const week = await weekOfDate(env, date, mode);
  if (!week.ok) return week;
  const rows = await play(env, week.value, nights);
  if (!rows.ok) return rows;
  await env.DB.prepare("INSERT OR IGNORE INTO predictions VALUES (?, ?, ?, ?)")
    .bind(date, mode, week.value.plan.rules, JSON.stringify(rows.value))
    .run()
    .catch((error) => logError("prediction-not-kept", error, { date }));
  return rows;
}

const MEDIAN_SHARES = `SELECT mode || ':' || rules_version || '@' || date,
    round(total(value ->> 'won') / sum(value ->> 'n'), 4)
  FROM predictions, json_each(predictions.json)
  WHERE date BETWEEN ? AND ? AND value ->> 'profile' = 'median' AND value ->> 'by' = 'night' GROUP BY date, mode`;

/** The share of its nights that the median bot won, by each date's segment, as far as that has been worked out. */
export async function predictedShares(
  db: D1Database,
  first: string,
  last: string,
): Promise<Map<string, number>> {
  return new Map(await db.prepare(MEDIAN_SHARES).bind(first, last).raw<[string, number]>());
}
