import { z } from "zod";
import { content } from "../../../content/index.ts";
import { hashJson } from "../../../shared/core/hash.ts";
import { rulesetNumbered } from "../../../shared/game/week/rulesets.ts";
import { RulesetId, WeekMode } from "../../../shared/game/week/schema.ts";
import { LabProblem } from "../lab.ts";
import { columnKey, type RawRow } from "./read-export.ts";

// Each cell is taken as JSON gives it, or as a spreadsheet spells it. Whatever is still unclear is refused.

const TRUTHS: Record<string, boolean> = { true: true, yes: true, 1: true, false: false, no: false, 0: false };
/** Every figure here is whole, so a mark before three digits groups them, and one before zeros alone is a point. */
const WHOLE_NUMBER = /^(-?)(\d+|\d{1,3}(?:[,.']\d{3})+)(?:[.,]0{1,2})?$/;
const SCIENTIFIC = /^-?\d(?:[.,]\d+)?e\+?\d+$/i;

function cell<Schema extends z.ZodType>(
  schema: Schema,
  read: (text: string) => unknown,
): z.ZodType<z.output<Schema>> {
  return z.preprocess((value) => {
    if (typeof value !== "string") return value ?? null;
    return /^(null)?$/i.test(value.trim()) ? null : read(value.normalize("NFKC").trim());
  }, schema);
}

function readNumber(text: string): number | string {
  const plain = text
    .replace(/^\((.*)\)$/, "-$1")
    .replace(/[\s$]|^\+/g, "")
    .replace("−", "-");
  if (SCIENTIFIC.test(plain)) return Number(plain.replace(",", "."));
  const [, sign = "", digits] = WHOLE_NUMBER.exec(plain) ?? [];
  return digits ? Number(sign + digits.replace(/\D/g, "")) : text;
}

function readJsonCell(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

const NIGHTS = content.rigging.ladder.length;
const Truth = cell(z.boolean("true or false"), (text) => TRUTHS[text.toLowerCase()] ?? text);
const Whole = z.int("a whole number");
const Word = cell(z.string("text").nullable(), (text) => text.toLowerCase());

const Standing = z.object({ bot: Truth, finished: Truth, only_night: cell(Whole.nullable(), readNumber) });

const Week = z.object({
  mode: cell(z.enum(WeekMode.options, "daily, practice or career"), (text) => text.toLowerCase()),
  grade: cell(Whole.min(1, "1 or more"), readNumber),
  meta_levels: cell(
    z.record(
      z.string(),
      cell(Whole.min(1, "levels of 1 or more"), readNumber),
      'levels in JSON, such as {"float":1}',
    ),
    readJsonCell,
  ),
  van: cell(z.array(z.string(), 'a list in JSON, such as ["valance"]'), readJsonCell),
  takings: cell(Whole, readNumber),
  nights_won: cell(Whole.min(0, `0 to ${NIGHTS}`).max(NIGHTS, `0 to ${NIGHTS}`), readNumber),
  run_id: Word,
  week: cell(Whole.min(0, "0 or more").nullable(), readNumber),
  catch_id: Word,
  retainer_id: Word,
});

const Rules = z.object({
  ruleset: cell(z.enum(RulesetId.options, "standard or classic").nullable(), (text) => text.toLowerCase()),
  rules_version: cell(Whole.nullable(), readNumber),
});

/** A whole week that a person finished. */
export type PersonsWeek = z.infer<typeof Week> & { week: number; ruleset: RulesetId };

function cellsByKey({ cells }: RawRow): Map<string, unknown> {
  return new Map(Object.entries(cells).map(([heading, value]) => [columnKey(heading), value]));
}

function badCell(row: RawRow, column: string, expected: string | undefined): LabProblem {
  const value = cellsByKey(row).get(columnKey(column)) ?? null;
  const isBlank = typeof value === "string" && value.trim() === "";
  const shown = isBlank ? "blank" : JSON.stringify(value).slice(0, 60);
  const found = value === null ? "missing" : shown;
  return new LabProblem("bad-row", `${row.place}: ${column} is ${found}. Expected: ${expected}.`);
}

function checked<Shape extends z.ZodRawShape>(
  schema: z.ZodObject<Shape>,
  row: RawRow,
): z.output<z.ZodObject<Shape>> {
  const byKey = cellsByKey(row);
  const values = Object.keys(schema.shape).map((name) => [name, byKey.get(columnKey(name)) ?? null]);
  const parsed = schema.safeParse(Object.fromEntries(values));
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw badCell(row, String(issue?.path[0]), issue?.message);
}

/** A file with no `ruleset` column is from release 1.0.0, which dealt only Classic, unless its rules say otherwise. */
function rulesetIn(row: RawRow): RulesetId {
  const { ruleset, rules_version } = checked(Rules, row);
  const isOlder = rules_version === null && !cellsByKey(row).has(columnKey("ruleset"));
  const known = ruleset ?? (isOlder ? "classic" : rulesetNumbered(rules_version ?? 0));
  if (known) return known;
  throw badCell(row, "ruleset", "standard or classic");
}

/** A cell may be blank only where its row's mode leaves no doubt about what it would have held. */
function weekIn(row: RawRow): PersonsWeek {
  const week = checked(Week, row);
  if (week.mode === "career") {
    if (!week.week) throw badCell(row, "week", "the career's week, from 1, which decides its storms");
    if (!week.retainer_id)
      throw badCell(row, "retainer_id", "the retainer that the career's week was played under");
    return { ...week, week: week.week, catch_id: null, ruleset: "classic" };
  }
  if (!week.catch_id) throw badCell(row, "catch_id", "the catch that the week was played under");
  if (week.mode === "practice" && !cellsByKey(row).has(columnKey("only_night")))
    throw badCell(
      row,
      "only_night",
      "a column that tells a whole practice week, where it is blank, from one night",
    );
  return { ...week, week: 0, retainer_id: null, ruleset: rulesetIn(row) };
}

/** People's finished weeks, but not their Callouts: each once, in an order that does not depend on the file's. */
export function peoplesWeeks(rows: readonly RawRow[]): PersonsWeek[] {
  const weeks = rows.flatMap((row) => {
    const { bot, finished, only_night } = checked(Standing, row);
    if (bot || !finished || only_night !== null) return [];
    const week = weekIn(row);
    return week.ruleset === "callout" ? [] : { row, week, key: hashJson({ ...week, run_id: null }) };
  });
  // Exports that overlap repeat a week, which only its id can tell from another that went the same way.
  for (const { row, key } of weeks.filter(({ week }) => !week.run_id)) {
    const twin = weeks.find((other) => other.key === key && other.row !== row);
    if (twin) throw badCell(row, "run_id", `an id, to tell whether it is the same week as ${twin.row.place}`);
  }
  const once = new Map(
    weeks.map((it, index) => [it.week.run_id ? `${it.week.run_id} ${it.week.week}` : index, it]),
  );
  return [...once.values()].sort((a, b) => (a.key < b.key ? -1 : 1)).map(({ week }) => week);
}
