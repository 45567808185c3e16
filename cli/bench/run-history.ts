import type { Miniflare } from "miniflare";
import { DAY_MS, makeInstant } from "../../shared/core/instant.ts";
import { at, range } from "../../shared/core/lists.ts";
import { stream } from "../../shared/core/random.ts";
import { NO_HISTORY, rollUpsOf, withLog } from "../../shared/telemetry/history.ts";
import { cellOf, netRollUps, type RollUp, startedAtMs, tallyOf } from "../../shared/telemetry/roll-up.ts";
import type { RunLog } from "../../shared/telemetry/schema/run-log.ts";

type Database = Awaited<ReturnType<Miniflare["getD1Database"]>>;

export const HISTORY_DAYS = 90;
const RUNS_A_PLAYER = 10;
const PLAYERS_A_BATCH = 500;
const DAYS_A_PLAYER_STAYS = 30;
/** Scores are moved by up to this much, so that a longer history fills more of the histogram, as a real one would. */
const SCORE_SPREAD = 150;

const COPY_LOGS = `INSERT INTO run_logs (player, run_id, week, started_at, mode, rules_version, bot, log)
  SELECT value ->> 1, value ->> 2, log ->> 'week', value ->> 3, log ->> 'mode', log ->> 'rules_version', 1,
    json_set(log, '$.player', value ->> 1, '$.run_id', value ->> 2, '$.started_at', value ->> 4, '$.score', value ->> 5)
  FROM json_each(?) CROSS JOIN bench_samples ON sample = value ->> 0`;

const BOUND_DAYS = `INSERT INTO log_days SELECT started_at / ${DAY_MS}, min(id), max(id) FROM run_logs GROUP BY 1`;

interface Copy {
  sample: number;
  log: RunLog;
}

function copiesFor(player: number, firstDay: number, lastDay: number, samples: readonly RunLog[]): Copy[] {
  const random = stream("bench", player);
  return range(RUNS_A_PLAYER).map((run) => {
    const sample = random.int(0, samples.length - 1);
    const played = at(samples, sample);
    const day =
      run === 0 ? firstDay : random.int(firstDay, Math.min(lastDay, firstDay + DAYS_A_PLAYER_STAYS));
    const score =
      played.score === null ? null : Math.max(0, played.score + random.int(-SCORE_SPREAD, SCORE_SPREAD));
    const started_at = makeInstant(day * DAY_MS + random.int(0, DAY_MS - 1));
    return {
      sample,
      log: { ...played, player: `p${player}`, run_id: `r${player}-${run}`, started_at, score },
    };
  });
}

function rollUpPlayer(copies: Copy[]): RollUp[] {
  const logs = copies.map(({ log }) => log);
  const weeks = logs.map((log) => ({ ...cellOf(log), tally: tallyOf(log) }));
  return [...weeks, ...rollUpsOf(logs.reduce(withLog, NO_HISTORY))];
}

async function storeCopies(db: Database, copies: Copy[]): Promise<void> {
  const changes = copies.map(({ sample, log }) => [
    sample,
    log.player,
    log.run_id,
    startedAtMs(log),
    log.started_at,
    log.score,
  ]);
  await db.prepare(COPY_LOGS).bind(JSON.stringify(changes)).run();
}

/**
 * Fills an empty database with copies of played weeks, spread over the days up to `today`, and their roll-ups.
 * Delivering a million one at a time would take hours, so they go straight in, summed by the Worker's own code.
 */
export async function loadHistory(
  db: Database,
  samples: readonly RunLog[],
  runs: number,
  today: number,
): Promise<void> {
  await db.exec("CREATE TABLE bench_samples (sample INTEGER PRIMARY KEY, log TEXT)");
  await db
    .prepare("INSERT INTO bench_samples SELECT key, value FROM json_each(?)")
    .bind(JSON.stringify(samples))
    .run();
  const players = Math.ceil(runs / RUNS_A_PLAYER);
  const firstDayOf = (player: number): number =>
    today - Math.floor((1 - (player + 1) / players) * HISTORY_DAYS);
  const rollUps: RollUp[] = [];
  for (let first = 0; first < players; first += PLAYERS_A_BATCH) {
    const batch = range(Math.min(PLAYERS_A_BATCH, players - first)).map((index) =>
      copiesFor(first + index, firstDayOf(first + index), today, samples),
    );
    await storeCopies(db, batch.flat());
    rollUps.push(...netRollUps(batch.flatMap(rollUpPlayer)));
  }
  await db.exec(BOUND_DAYS);
  const rows = netRollUps(rollUps).map(({ day, segments, tally }) => [day, segments, tally]);
  const insert = "INSERT INTO roll_ups SELECT value ->> 0, 1, value ->> 1, value -> 2 FROM json_each(?)";
  for (let first = 0; first < rows.length; first += 100) {
    await db
      .prepare(insert)
      .bind(JSON.stringify(rows.slice(first, first + 100)))
      .run();
  }
}
