import type { ClientRequestOptions } from "hono/client";
import { ok, type Refused, type Result, refuse } from "../../shared/core/result.ts";
import { isCutShort } from "../../shared/telemetry/export-notice.ts";
import type { SummaryName, SummaryRow } from "../../shared/telemetry/schema/summaries.ts";
import { type Answer, api, resultOf } from "../base/api/client.ts";
import { type ApiFilter, UNFILTERED } from "./filters.tsx";

/** Only `segments` ignores the filter: it says what there is to filter. */
export type Summaries = { [Name in SummaryName]: SummaryRow<Name>[] };

interface SummaryRoute<Row> {
  $get(parts: { query: ApiFilter }, options: ClientRequestOptions): Promise<Answer<{ rows: Row[] }>>;
}

const NO_ANSWER = refuse("offline", "The server did not answer. Check that it is running, and try again.");

/** An operator wants to hear at once that the server is down, so nothing is tried twice. */
export async function asOperator<Value>(
  token: string,
  call: (options: ClientRequestOptions) => Promise<Result<Value>>,
): Promise<Result<Value>> {
  if (!/^[ -~]+$/.test(token)) return refuse("bad-telemetry-token", "That has characters no token has.");
  return call({ headers: { Authorization: `Bearer ${token}` } }).catch(() => NO_ANSWER);
}

const ROUTES: { [Name in SummaryName]: SummaryRoute<SummaryRow<Name>> } = api.telemetry.summary;

async function readRows<Name extends SummaryName>(
  name: Name,
  query: ApiFilter,
  options: ClientRequestOptions,
): Promise<Result<SummaryRow<Name>[]>> {
  const page = await resultOf<{ rows: SummaryRow<Name>[] }>(await ROUTES[name].$get({ query }, options));
  return page.ok ? ok(page.value.rows) : page;
}

/** Every summary is asked for at once, and one refusal refuses them all. */
async function readFiltered(
  query: ApiFilter,
  options: ClientRequestOptions,
): Promise<Result<Omit<Summaries, "segments">>> {
  const refusals: Refused[] = [];
  const rowsOf = async <Name extends SummaryName>(name: Name): Promise<SummaryRow<Name>[]> => {
    const rows = await readRows(name, query, options);
    if (!rows.ok) refusals.push(rows);
    return rows.ok ? rows.value : [];
  };
  const [
    overview,
    players,
    returns,
    funnel,
    causes,
    scores,
    fittings,
    tensions,
    sites,
    storms,
    squalls,
    tracks,
    tickets,
    money,
    milestones,
    ships,
  ] = await Promise.all([
    rowsOf("overview"),
    rowsOf("players"),
    rowsOf("returns"),
    rowsOf("funnel"),
    rowsOf("causes"),
    rowsOf("scores"),
    rowsOf("fittings"),
    rowsOf("tensions"),
    rowsOf("sites"),
    rowsOf("storms"),
    rowsOf("squalls"),
    rowsOf("tracks"),
    rowsOf("tickets"),
    rowsOf("money"),
    rowsOf("milestones"),
    rowsOf("ships"),
  ]);
  const audience = { overview, players, returns };
  const play = { funnel, causes, scores, fittings, tensions };
  const deck = { sites, storms, squalls, tracks };
  return refusals[0] ?? ok({ ...audience, ...play, ...deck, tickets, money, milestones, ships });
}

export async function readReport(
  query: ApiFilter,
  options: ClientRequestOptions,
): Promise<Result<Summaries>> {
  const [segments, filtered] = await Promise.all([
    readRows("segments", UNFILTERED, options),
    readFiltered(query, options),
  ]);
  if (!segments.ok) return segments;
  return filtered.ok ? ok({ ...filtered.value, segments: segments.value }) : filtered;
}

const NOTICE_BYTES = 500;
const CUT_SHORT = refuse(
  "export-failed",
  "The server stopped part of the way through, so nothing was saved. Try again.",
);

export function fetchCsv(token: string, filter: ApiFilter): Promise<Result<Blob>> {
  return asOperator<Blob>(token, async (options) => {
    const query = { ...filter, format: "csv", limit: "", cursor: "" };
    const answer = await api.telemetry.runs.$get({ query }, options);
    if (answer.status === 200) {
      const file = await answer.blob();
      return isCutShort(await file.slice(-NOTICE_BYTES).text()) ? CUT_SHORT : ok(file);
    }
    const body = await answer.json();
    return "error" in body ? refuse(body.error.code, body.error.advice ?? body.error.message) : NO_ANSWER;
  });
}
