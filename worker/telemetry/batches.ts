import type { ExportFormat } from "../../shared/telemetry/schema/queries.ts";
import { makeCsvLines } from "./csv.ts";
import { type Page, readLogs } from "./pages.ts";

// Reading and writing a large export takes more CPU than Cloudflare gives one request. So each batch is a request of
// its own, to an Analyst, and the export only passes the bytes on.

export const BATCH_URL = "http://analyst/export";
/** The id that the next batch comes after. The last batch has none. */
export const REST_AFTER = "Rest-After";

export interface BatchOrder {
  page: Page;
  format: ExportFormat;
}

const WRITERS: Record<ExportFormat, (logs: string[]) => string> = {
  json: (logs) => logs.join(","),
  ndjson: (logs) => `${logs.join("\n")}\n`,
  csv: (logs) => makeCsvLines(logs.map((log) => JSON.parse(log))),
};

export async function writeBatch(db: D1Database, { page, format }: BatchOrder): Promise<Response> {
  const { logs, restAfter } = await readLogs(db, page);
  return new Response(logs.length === 0 ? "" : WRITERS[format](logs), {
    headers: restAfter === null ? {} : { [REST_AFTER]: String(restAfter) },
  });
}
