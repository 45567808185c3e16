import { z } from "zod";
import type { PageQuery } from "../../shared/api/common.ts";
import { ok, type Result, refuse } from "../../shared/core/result.ts";

/** The sort key and id of the last row given. A page starts after them, whatever has been added since. */
const Place = z.tuple([z.union([z.string(), z.number()]), z.union([z.string(), z.number()])]);
type Place = z.infer<typeof Place>;

export interface Listing {
  /** The table, with a WHERE clause. */
  source: string;
  values?: SqlStorageValue[];
  /** Columns or expressions: the JSON to give, what to sort by, and what settles ties. */
  json: string;
  key: string;
  id: string;
  order: "ASC" | "DESC";
}

export interface Page<Item> {
  items: Item[];
  cursor: string | null;
}

function makeCursor(place: Place): string {
  return btoa(encodeURIComponent(JSON.stringify(place)))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
}

function parseCursor(cursor: string): Place | null {
  try {
    return Place.parse(
      JSON.parse(decodeURIComponent(atob(cursor.replaceAll("-", "+").replaceAll("_", "/")))),
    );
  } catch {
    return null;
  }
}

export function readPage<Item>(
  sql: SqlStorage,
  listing: Listing,
  { limit, cursor }: PageQuery,
): Result<Page<Item>> {
  const place = cursor ? parseCursor(cursor) : [];
  if (!place) return refuse("invalid-request", "cursor: must be one that an earlier page gave");
  const { source, values = [], json, key, id, order } = listing;
  const after = cursor ? `AND (${key}, ${id}) ${order === "ASC" ? ">" : "<"} (?, ?)` : "";
  const query = `SELECT ${json}, ${key}, ${id} FROM ${source} ${after} ORDER BY 2 ${order}, 3 ${order} LIMIT ?`;
  const rows = [...sql.exec(query, ...values, ...place, limit + 1).raw<[string, ...Place]>()];
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  const items = rows.slice(0, limit).map(([text]): Item => JSON.parse(text));
  return ok({ items, cursor: last ? makeCursor([last[1], last[2]]) : null });
}

/** A table with a rising `seq`, from its last row back. */
export function newestFirst(table: string, json: string): Listing {
  return { source: `${table} WHERE true`, json, key: "seq", id: "seq", order: "DESC" };
}
