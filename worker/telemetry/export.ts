import type { Context } from "hono";
import Papa from "papaparse/papaparse.min.js";
import { EXPORT_FAILED } from "../../shared/telemetry/export-notice.ts";
import { type ExportFormat, ROWS_A_PAGE, type RunsQuery } from "../../shared/telemetry/schema/queries.ts";
import { RunLog } from "../../shared/telemetry/schema/run-log.ts";
import type { AppEnv } from "../env.ts";
import { logError } from "../log.ts";
import { findPage, readPage } from "./pages.ts";

type Batches = AsyncIterable<string[]>;

async function* asJson(batches: Batches, cursor: string): AsyncGenerator<string> {
  yield '{"rows":[';
  let gap = "";
  for await (const logs of batches) {
    yield gap + logs.join(",");
    gap = ",";
  }
  yield `],"cursor":${JSON.stringify(cursor)}}`;
}

async function* asNdjson(batches: Batches): AsyncGenerator<string> {
  for await (const logs of batches) yield `${logs.join("\n")}\n`;
}

async function* asCsv(batches: Batches): AsyncGenerator<string> {
  yield CSV_HEADER;
  for await (const logs of batches) yield makeCsvLines(logs.map((log) => JSON.parse(log)));
}

interface Format {
  contentType: string;
  /** Goes before the notice of a failure, so that no parser takes that for a row. */
  beforeNotice: string;
  write(batches: Batches, cursor: string): AsyncGenerator<string>;
}

const FORMATS: Record<ExportFormat, Format> = {
  json: { contentType: "application/json", beforeNotice: "\n", write: asJson },
  ndjson: { contentType: "application/x-ndjson", beforeNotice: "", write: asNdjson },
  csv: { contentType: "text/csv; charset=utf-8", beforeNotice: '"', write: asCsv },
};

/**
 * Makes each chunk only when the reader wants it. workerd ends a broken stream as if it were whole, so a fault
 * ends the file with a notice instead, which no parser of its format accepts.
 */
function streamOf(
  chunks: AsyncGenerator<string>,
  beforeNotice: string,
  requestId: string,
): ReadableStream<Uint8Array> {
  const encoder = new TextEncoder();
  const pull = async (controller: ReadableStreamDefaultController<Uint8Array>): Promise<void> => {
    try {
      const { done, value } = await chunks.next();
      if (done) controller.close();
      else controller.enqueue(encoder.encode(value));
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
  const { contentType, beforeNotice, write } = FORMATS[format];
  c.header("X-Next-Cursor", page.cursor);
  if (format !== "json") c.header("Content-Disposition", `attachment; filename="second-wind-runs.${format}"`);
  // Hono answers HEAD by dropping the body, which is then never read.
  const body = streamOf(write(readPage(c.env.DB, page), page.cursor), beforeNotice, c.get("requestId"));
  return c.body(body, 200, { "Content-Type": contentType });
}

const COLUMNS = RunLog.keyof().options;
const LINE_END = "\r\n";

/** What a spreadsheet would run, in either width of character. An apostrophe too, so that one can be undone. */
const LIKE_A_FORMULA = /^[=+\-@＝＋－＠\t\r\n']/;
/** What it would rewrite as a number, date or time: 007, 1e5, 3/4. A short plain integer comes to no harm. */
const LIKE_A_NUMBER = /^(?![1-9]\d{0,10}$)(?=.*\d)[\d\s.,:/%$()eE+-]+$/;

export const CSV_HEADER: string = COLUMNS.join(",") + LINE_END;

/** An apostrophe in front keeps typed text as text. */
function keptAsText(typed: string): string {
  return LIKE_A_FORMULA.test(typed) || LIKE_A_NUMBER.test(typed) ? `'${typed}` : typed;
}

function cellsOf(log: RunLog): unknown[] {
  return COLUMNS.map((column) => {
    const value = column === "seed" && log.seed !== null ? keptAsText(log.seed) : log[column];
    return typeof value === "object" && value !== null ? JSON.stringify(value) : value;
  });
}

/** Lists and objects become JSON in one cell. A seed is always quoted, as some spreadsheets split on semicolons. */
export function makeCsvLines(logs: readonly RunLog[]): string {
  const quotes = COLUMNS.map((column) => column === "seed");
  return Papa.unparse(logs.map(cellsOf), { quotes, newline: LINE_END }) + LINE_END;
}
