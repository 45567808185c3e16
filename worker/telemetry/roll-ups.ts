import { dayOfInstant, END_OF_TIME_MS } from "../../shared/core/instant.ts";
import { type Cell, daysOpen, type RollUp, type Topic } from "../../shared/telemetry/roll-up.ts";
import type { TelemetryFilter } from "../../shared/telemetry/schema/queries.ts";

/** The sums are made in SQL, so that two players' deliveries cannot overwrite each other. */
const ADD = `INSERT INTO roll_ups (day, bot, segments, tally) VALUES (?1, ?2, ?3, ?4)
  ON CONFLICT DO UPDATE SET tally = json_patch(tally, (
    SELECT json_group_object(topic.key, json((
      SELECT json_group_object(
        counter.key,
        nullif(counter.value + coalesce(roll_ups.tally ->> format('$.%s."%s"', topic.key, counter.key), 0), 0)
      ) FROM json_each(topic.value) AS counter
    ))) FROM json_each(?4) AS topic
  ))`;

const MATCHES = `day BETWEEN ?1 AND ?2 AND bot = coalesce(?3, bot) AND EXISTS (
  SELECT 1 FROM json_each('["' || replace(segments, ' ', '","') || '"]') AS segment WHERE segment.value || '@' GLOB ?4
)`;

/** One topic's counters, by key. */
export type Counters = Readonly<Record<string, number>>;

export interface CellCounters extends Cell {
  bot: number;
  counters: Counters;
}

export function addToRollUp(db: D1Database, change: RollUp, bot: boolean): D1PreparedStatement {
  return db.prepare(ADD).bind(change.day, Number(bot), change.segments, JSON.stringify(change.tally));
}

/** The first and last UTC days that a filter touches. */
export function daysOf({ from = 0, to = END_OF_TIME_MS, date }: TelemetryFilter): [number, number] {
  const [first, last] = date ? daysOpen(date) : [0, Number.POSITIVE_INFINITY];
  return [Math.max(first, dayOfInstant(from)), Math.min(last, dayOfInstant(to - 1))];
}

/** The roll-ups that match one filter. */
export class RollUps {
  private readonly bound: (string | number | null)[];

  constructor(
    private readonly db: D1Database,
    filter: TelemetryFilter,
    segment = `${filter.mode ?? "*"}:${filter.rules_version ?? "*"}`,
  ) {
    const { bot, date = "" } = filter;
    this.bound = [...daysOf(filter), bot === undefined ? null : Number(bot), `${segment}@${date}*`];
  }

  /** A topic, summed over the whole range. */
  async total(topic: Topic): Promise<Counters> {
    const sql = `SELECT key, sum(value) FROM roll_ups, json_each(tally, '$.' || ?5) WHERE ${MATCHES} GROUP BY key`;
    return Object.fromEntries(await this.ask(sql, topic).raw<[string, number]>());
  }

  /** A topic in each roll-up that has it, oldest first. */
  async cells(topic: Topic): Promise<CellCounters[]> {
    const sql = `SELECT day, bot, segments, tally -> ?5 AS counters FROM roll_ups
      WHERE ${MATCHES} AND counters != '{}' ORDER BY day`;
    const { results } = await this.ask(sql, topic).all<Cell & { bot: number; counters: string }>();
    return results.map((row) => ({ ...row, counters: JSON.parse(row.counters) }));
  }

  /** A topic summed for each day that has it, oldest first. */
  async byDay(topic: Topic): Promise<Map<number, Counters>> {
    const sql = `SELECT day, json_group_object(key, total) FROM (
      SELECT day, key, sum(value) AS total FROM roll_ups, json_each(tally, '$.' || ?5)
      WHERE ${MATCHES} GROUP BY day, key
    ) GROUP BY day ORDER BY day`;
    const rows = await this.ask(sql, topic).raw<[number, string]>();
    return new Map(rows.map(([day, counters]) => [day, JSON.parse(counters)]));
  }

  private ask(sql: string, topic: Topic): D1PreparedStatement {
    return this.db.prepare(sql).bind(...this.bound, topic);
  }
}
