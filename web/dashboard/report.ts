import type { Health } from "../../shared/api/days.ts";
import { dayOfInstant } from "../../shared/core/instant.ts";
import { ok, type Result, refuse } from "../../shared/core/result.ts";
import type { Summary, SummaryName, SummaryRow } from "../../shared/telemetry/schema/summaries.ts";
import { type Filter, makeApiSearch } from "./filter.ts";

export type Summaries = { [Name in SummaryName]: SummaryRow<Name>[] };

/** Everything on the page. Only `segments` ignores the filter: it says what there is to filter. */
export interface Report extends Summaries {
  /** The filter, as the API takes it. */
  search: string;
}

const FILTERED: readonly SummaryName[] = [
  "overview",
  "players",
  "returns",
  "funnel",
  "causes",
  "scores",
  "fittings",
  "tensions",
  "tickets",
  "money",
  "milestones",
  "ships",
];

async function ask<Value>(
  token: string,
  path: string,
  read: (reply: Response) => Promise<Value>,
): Promise<Result<Value>> {
  if (!/^[ -~]+$/.test(token)) return refuse("bad-telemetry-token", "That has characters no token has.");
  try {
    const reply = await fetch(`/api/v1${path}`, { headers: { Authorization: `Bearer ${token}` } });
    return reply.ok ? ok(await read(reply)) : { ok: false, error: (await reply.json()).error };
  } catch {
    return refuse("offline", "The server did not answer. Check that it is running, and try again.");
  }
}

function askSummary(token: string, name: SummaryName, search: string): Promise<Result<Summary<SummaryName>>> {
  return ask(token, `/telemetry/summary/${name}${search}`, (reply) => reply.json());
}

export async function fetchReport(token: string, filter: Filter): Promise<Result<Report>> {
  const [health, segments] = await Promise.all([
    ask<Health>(token, "/health", (reply) => reply.json()),
    askSummary(token, "segments", ""),
  ]);
  if (!health.ok) return health;
  if (!segments.ok) return segments;
  const search = makeApiSearch(filter, dayOfInstant(health.value.now));
  const asked = FILTERED.map(async (name) => ({ name, reply: await askSummary(token, name, search) }));
  const rows: Record<string, unknown> = { segments: segments.value.rows };
  for (const { name, reply } of await Promise.all(asked)) {
    if (!reply.ok) return reply;
    rows[name] = reply.value.rows;
  }
  // Each route's rows went under that route's name.
  return ok({ ...(rows as Summaries), search });
}

export function fetchCsv(token: string, search: string): Promise<Result<Blob>> {
  return ask(token, `/telemetry/runs${search ? `${search}&` : "?"}format=csv`, (reply) => reply.blob());
}
