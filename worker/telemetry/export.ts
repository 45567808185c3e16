import type { Context } from "hono";
import { EXPORT_FAILED } from "../../shared/telemetry/export-notice.ts";
import { type ExportFormat, ROWS_A_PAGE, type RunsQuery } from "../../shared/telemetry/schema/queries.ts";
import type { AppEnv, Env } from "../env.ts";
import { logError } from "../log.ts";
import { withRetries } from "../objects.ts";
import { BATCH_URL, type BatchOrder, REST_AFTER, writeBatch } from "./batches.ts";
import { CSV_HEADER } from "./csv.ts";
import { findPage } from "./pages.ts";

interface Format {
  contentType: string;
  opening?: string;
  betweenBatches?: string;
  closing?: (cursor: string) => string;
  /** Goes before the notice of a failure, so that no parser takes that for a row. */
  beforeNotice: string;
}

const FORMATS: Record<ExportFormat, Format> = {
  json: {
    contentType: "application/json",
    opening: '{"rows":[',
    betweenBatches: ",",
    closing: (cursor) => `],"cursor":${JSON.stringify(cursor)}}`,
    beforeNotice: "\n",
  },
  ndjson: { contentType: "application/x-ndjson", beforeNotice: "" },
  csv: { contentType: "text/csv; charset=utf-8", opening: CSV_HEADER, beforeNotice: '"' },
};

function askForBatch({ ANALYST, DB }: Env, order: BatchOrder): Promise<Response> {
  const init = { method: "POST", body: JSON.stringify(order) };
  return withRetries(() => ANALYST?.getByName("export").fetch(BATCH_URL, init) ?? writeBatch(DB, order));
}

type Chunk = string | Uint8Array;

async function* chunksOf(env: Env, { page, format }: BatchOrder): AsyncGenerator<Chunk> {
  const { opening, betweenBatches, closing } = FORMATS[format];
  if (opening) yield opening;
  for (let { afterId } = page; ; ) {
    const batch = await askForBatch(env, { page: { ...page, afterId }, format });
    const bytes = await batch.bytes();
    if (bytes.length === 0) break;
    if (betweenBatches && afterId !== page.afterId) yield betweenBatches;
    yield bytes;
    if (!batch.headers.has(REST_AFTER)) break;
    afterId = Number(batch.headers.get(REST_AFTER));
  }
  if (closing) yield closing(page.cursor);
}

/**
 * Makes each chunk only when the reader wants it. workerd ends a broken stream as if it were whole, so a fault
 * ends the file with a notice instead, which no parser of its format accepts.
 */
function streamOf(
  chunks: AsyncGenerator<Chunk>,
  beforeNotice: string,
  requestId: string,
): ReadableStream<Uint8Array> {
  const encoder = new TextEncoder();
  const pull = async (controller: ReadableStreamDefaultController<Uint8Array>): Promise<void> => {
    try {
      const { done, value } = await chunks.next();
      if (done) controller.close();
      else controller.enqueue(typeof value === "string" ? encoder.encode(value) : value);
    } catch (error) {
      logError("export-failed", error, { requestId });
      controller.enqueue(encoder.encode(`${beforeNotice}${EXPORT_FAILED} (request ${requestId})\n`));
      controller.close();
    }
  };
  return new ReadableStream({ pull }, { highWaterMark: 0 });
}

/** JSON comes in pages. With no limit, the other formats hold the whole range. */
export async function sendRuns(c: Context<AppEnv>, query: RunsQuery): Promise<Response> {
  const {
    format = "json",
    limit = format === "json" ? ROWS_A_PAGE : undefined,
    cursor = 0,
    ...filter
  } = query;
  const page = await findPage(c.env.DB, filter, cursor, limit);
  const { contentType, beforeNotice } = FORMATS[format];
  c.header("X-Next-Cursor", page.cursor);
  if (format !== "json") c.header("Content-Disposition", `attachment; filename="second-wind-runs.${format}"`);
  // Hono answers HEAD by dropping the body, which is then never read.
  const body = streamOf(chunksOf(c.env, { page, format }), beforeNotice, c.get("requestId"));
  return c.body(body, 200, { "Content-Type": contentType });
}
