import { isPart, type Parts, type PatchOperation } from "./json-patch.ts";
import type { Cell, Column, PackedOperation } from "./json-unpack.ts";
import { at } from "./lists.ts";

// Makes what `json-unpack.ts` reads. It is apart so that the browser does not fetch it.

/** A shorter list gains nothing by being a table. */
const FEWEST_ROWS = 4;

function cellOf(value: unknown): Cell {
  if (value === undefined) return [];
  if (Array.isArray(value)) return { length: value.length };
  // What is left of JSON is a record, or is its own cell.
  return isPart(value) ? {} : (value as Cell);
}

function haveOneCell(one: unknown, other: unknown): boolean {
  if (typeof one !== "object" || typeof other !== "object" || !one || !other) return one === other;
  return Array.isArray(one) ? Array.isArray(other) && one.length === other.length : !Array.isArray(other);
}

function cellsOf(values: readonly unknown[]): Cell[] {
  const cells: Cell[] = [];
  for (let from = 0, to = 1; from < values.length; from = to++) {
    while (to < values.length && haveOneCell(values[from], values[to])) to++;
    cells.push(cellOf(values[from]));
    if (to - from > 1) cells.push([to - from - 1]);
  }
  return cells;
}

function fieldsOf(records: readonly Parts[]): Record<string, Column> {
  const byKey = new Map<string, unknown[]>();
  records.forEach((record, index) => {
    for (const key in record) {
      const values = byKey.get(key) ?? [];
      if (values.length === 0) byKey.set(key, values);
      while (values.length < index) values.push(undefined);
      values.push(record[key]);
    }
  });
  const fields: Record<string, Column> = {};
  for (const [key, values] of byKey) fields[key] = columnOf(values);
  return fields;
}

function itemsOf(lists: readonly unknown[][]): unknown[] {
  const items: unknown[] = [];
  const longest = Math.max(...lists.map(({ length }) => length));
  for (let index = 0; index < longest; index++) {
    for (const list of lists) if (index < list.length) items.push(list[index]);
  }
  return items;
}

function columnOf(values: readonly unknown[]): Column {
  const cells = cellsOf(values);
  const records: Parts[] = [];
  const lists: unknown[][] = [];
  for (const value of values) {
    if (Array.isArray(value)) lists.push(value);
    else if (isPart(value)) records.push(value);
  }
  if (records.length + lists.length === 0) return cells;
  return {
    cells,
    fields: records.length > 0 ? fieldsOf(records) : undefined,
    items: lists.length > 0 ? columnOf(itemsOf(lists)) : undefined,
  };
}

/** With `{ $table }` for each long list of records. */
function withTables(value: unknown): unknown {
  if (!isPart(value)) return value;
  if (Array.isArray(value)) {
    if (value.length >= FEWEST_ROWS && isPart(value[0])) return { $table: columnOf(value) };
    return value.map(withTables);
  }
  let copy = value;
  for (const key in value) {
    const part = withTables(value[key]);
    if (part === value[key]) continue;
    if (copy === value) copy = { ...value };
    copy[key] = part;
  }
  return copy;
}

/** The values that are added one after another to a list, from this operation on. */
function appendFrom(
  patch: readonly PatchOperation[],
  first: number,
): { path: string; at: number; value: unknown[] } {
  const [, path = "", place] = /^(.*)\/(\d+)$/.exec(patch[first]?.path ?? "") ?? [];
  const value: unknown[] = [];
  let next = patch[first];
  while (place && next?.op === "add" && next.path === `${path}/${Number(place) + value.length}`) {
    value.push(next.value);
    next = patch[first + value.length];
  }
  return { path, at: Number(place), value };
}

export function packPatch(patch: readonly PatchOperation[]): PackedOperation[] {
  const packed: PackedOperation[] = [];
  for (let index = 0; index < patch.length; ) {
    const append = appendFrom(patch, index);
    const operation: PackedOperation =
      append.value.length > 1 ? { op: "append", ...append } : at(patch, index);
    packed.push(operation.op === "remove" ? operation : { ...operation, value: withTables(operation.value) });
    index += Math.max(1, append.value.length);
  }
  return packed;
}
