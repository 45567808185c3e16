import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { calibrate, nearestSettings } from "../../cli/lab/calibrate/measure.ts";
import { peoplesWeeks } from "../../cli/lab/calibrate/peoples-weeks.ts";
import { parseExport, readExport } from "../../cli/lab/calibrate/read-export.ts";
import { planDailyTrial } from "../../cli/lab/trials/jobs.ts";
import { content } from "../../content/index.ts";
import { range } from "../../shared/core/lists.ts";
import { EXPORT_FAILED } from "../../shared/telemetry/export-notice.ts";
import { makeRunLog } from "../../shared/telemetry/run-log.ts";
import { CSV_HEADER, makeCsvLines } from "../../worker/telemetry/csv.ts";
import { daily } from "../support/games.ts";
import { scratchFolder } from "../support/scratch.ts";
import { lab } from "./support.ts";

const facts = {
  revision: 1,
  pseudonym: "p",
  bot: false,
  date: null,
  seed: null,
  contentHash: "c",
  startedAt: 0,
  updatedAt: 0,
};
const log = (index, fields = {}) => ({
  ...makeRunLog(content, { ...facts, runId: String(index) }, daily()),
  finished: true,
  mode: "career",
  week: 2,
  catch_id: null,
  retainer_id: "gully",
  meta_levels: { reputation: 1, valance: 1 },
  van: ["valance"],
  takings: index === 0 ? 1234 : 100 * index - 250,
  nights_won: index % 3,
  ...fields,
});
const people = range(15).map((index) => log(index));
const asCallout = { mode: "callout", ruleset: "callout", week: 0, catch_id: "none", retainer_id: null };
const logs = [
  ...people,
  log(20, { bot: true }),
  log(21, { finished: false }),
  log(22, { only_night: 4 }),
  log(23, asCallout),
];
const csv = CSV_HEADER + makeCsvLines(logs);

const notice = `${EXPORT_FAILED} (request 1)\n`;
const csvOf = (...rows) => CSV_HEADER + makeCsvLines(rows);
const asDaily = { mode: "daily", week: 0, catch_id: "gully", retainer_id: null };

function read(bytes) {
  const path = join(scratchFolder(), "runs");
  writeFileSync(path, bytes);
  return peoplesWeeks(parseExport(readExport(path)));
}

function resaved(delimiter, spell = (cell) => cell) {
  const [header, ...rows] = Papa.parse(csv.trim()).data;
  const headings = header.map((name) => name.replaceAll("_", " ").toUpperCase());
  const lines = [["Run logs"], [], headings, ...rows.flatMap((row) => [row.map(spell), row.map(() => "")])];
  return `\ufeff${Papa.unparse(lines, { delimiter, newline: "\r\n" })}`;
}

describe("reading logs", () => {
  test("keeps the whole weeks that people finished", () => {
    const weeks = read(csv);
    expect(weeks.map(({ takings }) => takings).sort()).toEqual(people.map(({ takings }) => takings).sort());
    expect(weeks[0]).toMatchObject({
      meta_levels: { reputation: 1, valance: 1 },
      van: ["valance"],
      grade: 1,
    });
  });

  const spelt = { true: "TRUE", false: "FALSE", 1234: "1.234,00", "-150": "(150)", 150: "1,5E+02" };
  test.each([
    ["JSON", JSON.stringify({ rows: logs, cursor: "" }, null, 2)],
    ["NDJSON", logs.map((row) => JSON.stringify(row)).join("\r\n")],
    [
      "semicolons, a BOM, CRLF, blank rows, a title and other header case",
      resaved(";", (cell) => spelt[cell] ?? cell),
    ],
    ["tabs in UTF-16", Buffer.from(resaved("\t"), "utf16le")],
    ["levels in quotes", JSON.stringify(logs).replaceAll('"valance":1', '"valance":"1"')],
    ["gzip", gzipSync(csv)],
    ["two exports that overlap, in another order", CSV_HEADER + makeCsvLines(logs.toReversed()) + csv],
  ])("gives the same weeks from %s", (_, bytes) => {
    expect(read(bytes)).toEqual(read(csv));
  });

  test.each([
    ["nothing", " \n", /empty/],
    ["a workbook", "PK\x03\x04", /Save the sheet as CSV/],
    ["a lost column", csv.replace("meta_levels", "levels"), /no column for meta_levels/],
    ["a column twice", csv.replace("wallet", "Takings"), /two columns for takings/],
    ["a fraction", csv.replace(",1234,", ",12.34,"), /Row 2: takings is "12.34"/],
    ["a translated truth", csv.replace(",false,", ",FAUX,"), /Row 2: bot is "FAUX"/],
    ["a CSV cut short", csv.slice(0, csv.indexOf("reputation")), /Row 2 has a quote/],
    ["NDJSON cut short", `${JSON.stringify(logs[0])}\n{"bot":`, /Line 2 is not a whole JSON object/],
    ["a CSV that the server gave up on", csv + notice, /server stopped part of the way/],
    ["NDJSON that the server gave up on", `${JSON.stringify(logs[0])}\n${notice}`, /server stopped/],
    ["the notice, saved again over blank rows", `${csv}"${notice.trim()}",,\r,,\r`, /server stopped/],
    ["the notice, with another export after it", csv + notice + csv, /server stopped/],
    [
      "JSON under a note",
      `// Monday's\n${JSON.stringify({ rows: logs }, null, 2)}`,
      /Line 1 is not a whole JSON/,
    ],
    ["a career's blank week", csvOf(log(0), log(1, { week: null })), /Row 3: week is blank/],
    ["a career's week 0", csvOf(log(0, { week: 0 })), /Row 2: week is "0"/],
    ["a lost week column", csv.replace(",week,", ",wk,"), /Row 2: week is missing/],
    ["a second week column", csv.replace("wallet", "Week"), /two columns for week/],
    ["a blank retainer", csvOf(log(0, { retainer_id: null })), /Row 2: retainer_id is blank/],
    [
      "blank rules",
      csvOf(log(0, { ...asDaily, ruleset: null, rules_version: null })),
      /Row 2: ruleset is blank/,
    ],
    ["a blank catch", csvOf(log(0, { ...asDaily, catch_id: null })), /Row 2: catch_id is blank/],
    [
      "a blank id on a repeated row",
      csvOf(log(0), log(0, { run_id: null })),
      /Row 3: run_id is blank.*Row 2/,
    ],
    [
      "practice with no word of single nights",
      csvOf(log(0, { ...asDaily, mode: "practice" })).replace("only_night", "note"),
      /Row 2: only_night is missing/,
    ],
  ])("names the cause for %s", (_, bytes, message) => {
    expect(() => read(bytes)).toThrow(message);
  });

  test("a daily's week is 0 whether or not its cell says so", () => {
    const weeks = read(csvOf(log(0, asDaily), log(0, { ...asDaily, week: null })));
    expect(weeks).toMatchObject([{ week: 0, takings: 1234 }]);
  });
});

test("a daily is played again under its own ruleset and catch, and a log from 1.0.0 as Classic", () => {
  const [{ id: catchId }] = content.rigging.deck.catches;
  const standard = log(0, { ...asDaily, catch_id: catchId });
  const { ruleset: _, ...older } = { ...standard, rules_version: 1 };
  const plans = [standard, older].map((row) => {
    const [{ ruleset }] = read(JSON.stringify([row]));
    return planDailyTrial({ content, seed: "calibration", ruleset, catchId });
  });
  expect(plans).toMatchObject([2, 1].map((rules) => ({ rules, catch: { id: catchId } })));
});

test("it declines with fourteen people's rows, however many are bots'", async () => {
  const weeks = read(CSV_HEADER + makeCsvLines(logs.slice(1)));
  await expect(calibrate(lab, weeks, 200)).rejects.toThrow(/14 finished weeks played by people.*at least 15/);
});

test("a week under a retainer that the content lacks is not played under some other", async () => {
  const weeks = read(csvOf(...people.slice(1), log(0, { retainer_id: "gully." })));
  await expect(calibrate(lab, weeks, 200)).rejects.toThrow(/14 finished weeks.*and 1 more with/);
});

test("people who play just as the weak bot does are found nearest to it, with no gap", async () => {
  const weakPlay = [];
  // One week stands for all fifteen, which keeps the strong bot's share of this test small.
  const run = async (name, [input]) => {
    const same =
      name === "playArms"
        ? { ...input, week: { ...input.week, botSeed: "bot" } }
        : { ...input, seed: "calibration 3", retainerId: "gully" };
    const outputs = await lab.run(name, [same]);
    if (input.profileId === "weak") weakPlay.push(outputs[0][0]);
    return outputs;
  };
  await calibrate({ content, run }, read(csv), 200);
  const [{ takings, nightsWon }] = weakPlay;
  const twins = read(csv).map((week) => ({ ...week, takings, nights_won: nightsWon }));
  const { nearestProfile, gaps, replayed } = await calibrate({ content, run }, twins, 200);
  expect({ nearestProfile, replayed }).toEqual({ nearestProfile: "weak", replayed: 15 });
  expect(gaps.map((gap) => Math.sign(gap.takings.mean))).toEqual([0, expect.any(Number), -1]);
});

test("the nearest settings lie between the two profiles that people fall between", () => {
  const [, median, strong] = content.rigging.bots;
  const { hands } = content.rigging.deck;
  const standings = (...leads) =>
    content.rigging.bots.map((profile, index) => ({ profile, hand: hands[index], behind: leads[index] }));
  const { rigger, hand, between } = nearestSettings(standings(1, 0.2, -0.6), "median");
  expect(between).toEqual({ weaker: "median", stronger: "strong", share: 0.25 });
  expect(rigger.eyeError).toBeCloseTo(0.75 * median.eyeError + 0.25 * strong.eyeError, 2);
  expect(nearestSettings(standings(2, 1, 0.5), "strong")).toEqual({
    rigger: strong,
    hand: hands[2],
    between: null,
  });
  expect(hand.loadError).toBeCloseTo(0.75 * hands[1].loadError + 0.25 * hands[2].loadError, 2);
});
