import { type Command, Option } from "commander";
import { targets } from "../../../content/balance/index.ts";
import { countOption } from "../../options.ts";
import { type Lab, LabProblem } from "../lab.ts";
import { measuringCommand } from "../measuring-command.ts";
import { asText, interval, percent, signed, type Table, wholeDollars } from "../words.ts";
import { type Calibration, calibrate, type Gap } from "./measure.ts";
import { peoplesWeeks } from "./peoples-weeks.ts";
import { fetchLogs, parseExport, type RawRow, readExport } from "./read-export.ts";

export function gapTable({ people, gaps, nearest }: Calibration): Table {
  const row = (name: string, { bot, takings, nightsWon }: Gap): string[] => [
    name,
    bot.nightsWon.toFixed(2),
    `${signed(nightsWon.mean, 2)} (${interval(nightsWon, 2)})`,
    wholeDollars(bot.takings),
    `${signed(takings.mean)} (${interval(takings, 0)})`,
  ];
  return {
    headings: [
      "Mean a week",
      "Nights won",
      "People's lead (90% interval)",
      "Takings",
      "People's lead (90% interval)",
    ],
    rows: [
      ["People", people.nightsWon.toFixed(2), "", wholeDollars(people.takings), ""],
      ...gaps.map((gap) => row(`The ${gap.profile} bot`, gap)),
      row("The nearest settings", nearest),
    ],
  };
}

export function calibrationVerdict({
  rows,
  replayed,
  nearestProfile,
  nearest: { between },
}: Calibration): string {
  const place = between
    ? `They stand ${percent(between.share)} of the way from the ${between.weaker} bot to the ${between.stronger}.`
    : "They are outside the range of the three bots.";
  return `In ${replayed} of their ${rows} finished weeks, people play most like the ${nearestProfile} bot. ${place}`;
}

interface CalibrateFlags {
  url?: string;
  mostRows: number;
}

function rowsIn(path: string, _index: number, paths: readonly string[]): RawRow[] {
  const rows = parseExport(readExport(path));
  return paths.length > 1 ? rows.map((row) => ({ ...row, place: `${row.place} of ${path}` })) : rows;
}

async function logsFrom({ url }: CalibrateFlags, files: readonly string[]): Promise<RawRow[]> {
  if (!url && files.length === 0)
    throw new LabProblem("no-logs", "Name an exported file, or a server with --url.");
  const fetched = url ? await fetchLogs(url, process.env.TELEMETRY_TOKEN) : [];
  return [...fetched, ...files.flatMap(rowsIn)];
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
      `And for content/deck/hands.json:\n${JSON.stringify(calibration.nearest.hand)}`,
    ].join("\n\n"),
}).argument("[files...]", "exports of run logs, as CSV, JSON or NDJSON; - is standard input");
