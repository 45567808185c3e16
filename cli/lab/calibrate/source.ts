import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { z } from "zod";
import { whyUnreadable } from "../../system-error.ts";
import { LabProblem } from "../lab.ts";
import type { RawRow } from "./formats.ts";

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
