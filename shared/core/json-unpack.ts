import { isPart, type Parts, type PatchOperation } from "./json-patch.ts";

// A long list of like records, such as a storm's frames, is mostly the same names and figures over and over. A packed
// patch holds it as a table of columns, in which each name is written once, and so is each run of equal figures.

/** `[n]` is the cell before, n more times. `[]` is a missing field, `{}` a record, and `{ length }` a list. */
export type Cell = string | number | boolean | null | [times?: number] | { length?: number };

/** `fields` has a column for each field of the records. `items` has every list's first item, then every second, and so on. */
export type Column = Cell[] | { cells: Cell[]; fields?: Record<string, Column>; items?: Column };

/** Any value may hold tables. `append` stands for an `add` of each of its items to the list at `path`, from place `at`. */
export type PackedOperation = PatchOperation | { op: "append"; path: string; at: number; value: unknown };

function valuesIn(column: Column): unknown[] {
  const { cells, fields = {}, items } = Array.isArray(column) ? { cells: column } : column;
  const records: Parts[] = [];
  const lists: unknown[][] = [];
  const make = (cell: Cell | undefined): unknown => {
    if (!isPart(cell)) return cell;
    if (Array.isArray(cell)) return undefined;
    return "length" in cell ? lists[lists.push(Array(cell.length)) - 1] : records[records.push({}) - 1];
  };
  const values = cells.flatMap((cell, index) =>
    Array.isArray(cell) && cell[0]
      ? Array.from({ length: cell[0] }, () => make(cells[index - 1]))
      : [make(cell)],
  );
  for (const [key, field] of Object.entries(fields)) {
    const ofField = valuesIn(field);
    records.forEach((record, index) => {
      if (ofField[index] !== undefined) record[key] = ofField[index];
    });
  }
  const waiting = items ? valuesIn(items).reverse() : [];
  for (let index = 0; waiting.length > 0; index++) {
    for (const list of lists) if (index < list.length) list[index] = waiting.pop();
  }
  return values;
}

/** A copy in which each `{ $table }` is the list that it stands for. */
function withoutTables(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutTables);
  if (!isPart(value)) return value;
  // No view has a field of this name.
  if (value.$table) return valuesIn(value.$table as Column);
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, withoutTables(part)]));
}

export function unpackPatch(packed: readonly PackedOperation[]): PatchOperation[] {
  // Only a value is ever a table, and an append's is a list.
  return (withoutTables(packed) as PackedOperation[]).flatMap((operation): PatchOperation[] =>
    operation.op === "append"
      ? (operation.value as unknown[]).map((value, index) => ({
          op: "add",
          path: `${operation.path}/${operation.at + index}`,
          value,
        }))
      : [operation],
  );
}
