import Papa from "papaparse/papaparse.min.js";
import { RunLog } from "../../shared/telemetry/schema/run-log.ts";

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
