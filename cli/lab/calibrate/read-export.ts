import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import Papa from "papaparse";
import { z } from "zod";
import { listed } from "../../../shared/core/words.ts";
import { isCutShort } from "../../../shared/telemetry/export-notice.ts";
import { whyUnreadable } from "../../problems.ts";
import { LabProblem } from "../lab.ts";

/** One log before it is checked, and where to find it in its file. */
export interface RawRow {
  place: string;
  cells: Record<string, unknown>;
}

/** The columns that no row can be replayed without. */
const NEEDED_COLUMNS = ["bot", "finished", "mode", "grade", "meta_levels", "van", "takings", "nights_won"];

/** The columns that some rows need, and that are checked row by row. */
const OTHER_COLUMNS = ["run_id", "week", "only_night", "catch_id", "retainer_id", "ruleset", "rules_version"];

const DELIMITERS = [",", ";", "\t", "|"];
/** How far down a sheet its header may be, under titles and notes. */
const HEADER_WITHIN_ROWS = 20;

const Log = z.record(z.string(), z.unknown());
const Logs = z.union([z.array(Log), z.object({ rows: z.array(Log) }).transform(({ rows }) => rows)]);

/** "Nights Won", "nights-won" and "nightsWon" are all the same column. */
export function columnKey(heading: string): string {
  return heading.toLowerCase().replace(/[^a-z0-9]/g, "");
}

function missingFrom(headings: readonly string[]): string[] {
  const keys = headings.map(columnKey);
  return NEEDED_COLUMNS.filter((column) => !keys.includes(columnKey(column)));
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function jsonRows(text: string): RawRow[] {
  const whole = Logs.safeParse(parseJson(text));
  if (whole.success) return whole.data.map((cells, index) => ({ place: `Row ${index + 1}`, cells }));
  return text.split(/\r\n|\r|\n/).flatMap((line, index) => {
    if (line.trim() === "") return [];
    const log = Log.safeParse(parseJson(line));
    if (log.success) return { place: `Line ${index + 1}`, cells: log.data };
    const advice =
      "Is the file cut short or edited? It should be one page of the JSON export, or NDJSON, and no more.";
    throw new LabProblem("bad-json", `Line ${index + 1} is not a whole JSON object. ${advice}`);
  });
}

/** The delimiter and the row that make a header, or failing that come nearest to one. */
function findHeader(text: string): { delimiter: string; row: number; missing: string[] } {
  let nearest = { delimiter: ",", row: 0, missing: NEEDED_COLUMNS };
  for (const delimiter of DELIMITERS) {
    const { data } = Papa.parse<string[]>(text, { delimiter, newline: "\n", preview: HEADER_WITHIN_ROWS });
    for (const [row, headings] of data.entries()) {
      const missing = missingFrom(headings);
      if (missing.length < nearest.missing.length) nearest = { delimiter, row, missing };
    }
  }
  return nearest;
}

function csvRows(text: string): RawRow[] {
  const { delimiter, row, missing } = findHeader(text);
  if (missing.length > 0) {
    const advice = "It should be an export of /api/v1/telemetry/runs.";
    throw new LabProblem("missing-columns", `The file has no column for ${listed(missing)}. ${advice}`);
  }
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: "\n" });
  const fault = errors.find((error) => (error.row ?? 0) >= row);
  if (fault)
    throw new LabProblem("bad-csv", `Row ${(fault.row ?? 0) + 1} has a quote that is stray or never closed.`);
  const headings = data[row] ?? [];
  const twice = [...NEEDED_COLUMNS, ...OTHER_COLUMNS].find(
    (column) => headings.filter((name) => columnKey(name) === columnKey(column)).length > 1,
  );
  if (twice) throw new LabProblem("bad-csv", `The file has two columns for ${twice}. Keep one.`);
  return data.flatMap((values, index) => {
    // A blank row, a note in one cell or a header that comes again is not a log.
    const isLog = values.filter((value) => value.trim() !== "").length > 1 && missingFrom(values).length > 0;
    if (index <= row || !isLog) return [];
    return {
      place: `Row ${index + 1}`,
      cells: Object.fromEntries(headings.map((name, at) => [name, values[at]])),
    };
  });
}

/** The rows of an export in any of its three formats, as the server or a spreadsheet wrote it. */
export function parseExport(text: string): RawRow[] {
  if (isCutShort(text))
    throw new LabProblem(
      "cut-short",
      "The server stopped part of the way through this export. Fetch it again.",
    );
  const start = text.trimStart();
  if (start === "") throw new LabProblem("empty-file", "The file is empty.");
  // JSON under a note or a code fence is still JSON, and is refused for that line.
  const isJson = /^[[{]/.test(start) || /^\s*[[{]\s*(\{\s*)?"\w+"\s*:/m.test(start);
  return isJson ? jsonRows(text) : csvRows(text.replace(/\r\n?/g, "\n"));
}

const Page = z.object({ rows: z.array(z.record(z.string(), z.unknown())), cursor: z.string() });

const WORKBOOK_MARKS = ["504b0304", "d0cf11e0"];
const BYTE_ORDER_MARKS: Record<string, string> = { fffe: "utf-16le", feff: "utf-16be" };

function bytesOf(path: string): Buffer {
  try {
    const bytes = readFileSync(path === "-" ? 0 : path);
    return bytes[0] === 0x1f && bytes[1] === 0x8b ? gunzipSync(bytes) : bytes;
  } catch (error) {
    throw new LabProblem("cannot-read", `${path}: ${whyUnreadable(error, "export")}`);
  }
}

/** An export's text, gzipped or not, in whichever encoding a spreadsheet left it. "-" is standard input. */
export function readExport(path: string): string {
  const bytes = bytesOf(path);
  const mark = bytes.subarray(0, 4).toString("hex");
  if (WORKBOOK_MARKS.includes(mark)) {
    throw new LabProblem("not-text", `${path} is a workbook or an archive. Save the sheet as CSV.`);
  }
  return new TextDecoder(BYTE_ORDER_MARKS[mark.slice(0, 4)] ?? "utf-8").decode(bytes);
}

async function fetchPage(address: URL, token: string): Promise<z.infer<typeof Page>> {
  const reply = await fetch(address, { headers: { Authorization: `Bearer ${token}` } }).catch(() => {
    throw new LabProblem("no-server", `Nothing answers at ${address.origin}.`);
  });
  if (reply.status === 401)
    throw new LabProblem("bad-token", `${address.origin} refused the TELEMETRY_TOKEN.`);
  const page = Page.safeParse(await reply.json().catch(() => null));
  if (page.success) return page.data;
  throw new LabProblem("bad-reply", `${address.origin} answered ${reply.status}, and not with run logs.`);
}

/** People's run logs from a server's telemetry route, page by page. */
export async function fetchLogs(origin: string, token: string | undefined): Promise<RawRow[]> {
  if (!/^https?:/.test(origin) || !URL.canParse(origin)) {
    throw new LabProblem("bad-url", "Give the server's address in full, such as http://127.0.0.1:8787.");
  }
  if (!token) throw new LabProblem("no-token", "Put the server's operator token in TELEMETRY_TOKEN.");
  const logs: RawRow["cells"][] = [];
  let cursor = "";
  do {
    const query = new URLSearchParams({ bot: "false", cursor });
    const page = await fetchPage(new URL(`/api/v1/telemetry/runs?${query}`, origin), token);
    logs.push(...page.rows);
    cursor = page.cursor;
  } while (cursor !== "");
  return logs.map((cells, index) => ({ place: `Row ${index + 1}`, cells }));
}
