import { z } from "zod";
import { content } from "../../../content/index.ts";
import { hashJson } from "../../../shared/core/hash.ts";
import { WeekMode } from "../../../shared/game/week/schema.ts";
import { Levels } from "../../../shared/workshop/schema.ts";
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
    z.record(z.string(), Levels.valueType, 'levels in JSON, such as {"float":1}'),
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

/** A whole week that a person finished. */
export type PersonsWeek = z.infer<typeof Week>;

function checked<Shape extends z.ZodRawShape>(
  schema: z.ZodObject<Shape>,
  { place, cells }: RawRow,
): z.output<z.ZodObject<Shape>> {
  const byKey = new Map(Object.entries(cells).map(([heading, value]) => [columnKey(heading), value]));
  const values = Object.fromEntries(
    Object.keys(schema.shape).map((name) => [name, byKey.get(columnKey(name)) ?? null]),
  );
  const row = schema.safeParse(values);
  if (row.success) return row.data;
  const [issue] = row.error.issues;
  const column = String(issue?.path[0]);
  const found =
    values[column] === null || values[column] === ""
      ? "missing"
      : JSON.stringify(values[column]).slice(0, 60);
  throw new LabProblem("bad-row", `${place}: ${column} is ${found}. Expected: ${issue?.message}.`);
}

/** People's finished weeks, each once, in an order that does not depend on the file's. */
export function peoplesWeeks(rows: readonly RawRow[]): PersonsWeek[] {
  const weeks = rows.flatMap((row) => {
    const { bot, finished, only_night } = checked(Standing, row);
    return !bot && finished && only_night === null ? checked(Week, row) : [];
  });
  // Exports that overlap repeat a week. With no id there is no telling, so the row stands.
  const once = new Map(
    weeks.map((week, index) => [week.run_id ? `${week.run_id} ${week.week}` : index, week]),
  );
  const keyed = [...once.values()].map((week) => ({ week, key: hashJson({ ...week, run_id: null }) }));
  return keyed.sort((a, b) => (a.key < b.key ? -1 : 1)).map(({ week }) => week);
}
