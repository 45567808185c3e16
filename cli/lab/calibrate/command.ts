import { type Command, Option } from "commander";
import { targets } from "../../../content/balance/index.ts";
import { type Lab, LabProblem } from "../lab.ts";
import { countOption, measuringCommand } from "../shell.ts";
import { asText } from "../words.ts";
import { parseExport, type RawRow } from "./formats.ts";
import { type Calibration, calibrate } from "./measure.ts";
import { peoplesWeeks } from "./rows.ts";
import { fetchLogs, readExport } from "./source.ts";
import { calibrationVerdict, gapTable } from "./table.ts";

interface CalibrateFlags {
  url?: string;
  mostRows: number;
}

async function logsFrom({ url }: CalibrateFlags, files: readonly string[]): Promise<RawRow[]> {
  if (!url && files.length === 0)
    throw new LabProblem("no-logs", "Name an exported file, or a server with --url.");
  const fetched = url ? await fetchLogs(url, process.env.TELEMETRY_TOKEN) : [];
  return [...fetched, ...files.flatMap((path) => parseExport(readExport(path)))];
}

export const calibrateCommand: Command = measuringCommand({
  name: "calibrate",
  description: "compare the bots with people's run logs, and find the nearest settings",
  options: [
    new Option("--url <url>", "a server to read, with the token in TELEMETRY_TOKEN"),
    countOption("--most-rows <count>", "replay a sample of no more than this", targets.leastPeoplesRows, 200),
  ],
  measure: async (lab: Lab, flags: CalibrateFlags): Promise<Calibration> =>
    calibrate(lab, peoplesWeeks(await logsFrom(flags, calibrateCommand.args)), flags.mostRows),
  describe: (calibration) =>
    [
      asText(gapTable(calibration)),
      calibrationVerdict(calibration),
      `The nearest settings, for content/rigging/bots.json:\n${JSON.stringify(calibration.nearest.rigger)}`,
    ].join("\n\n"),
}).argument("[files...]", "exports of run logs, as CSV, JSON or NDJSON; - is standard input");
