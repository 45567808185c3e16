import { ok } from "../../shared/core/result.ts";

/** The first row that a query gives, if any. */
export function firstRow<Row extends Record<string, SqlStorageValue>>(
  sql: SqlStorage,
  query: string,
  ...values: SqlStorageValue[]
): Row | undefined {
  return sql.exec<Row>(query, ...values).toArray()[0];
}

/** Reads a query whose one column is JSON that this code wrote, and so needs no checking. */
export function jsonRows<Value>(sql: SqlStorage, query: string, ...values: SqlStorageValue[]): Value[] {
  return Array.from(sql.exec(query, ...values).raw<[string]>(), ([json]) => JSON.parse(json));
}

export function countRows(sql: SqlStorage, source: string, ...values: SqlStorageValue[]): number {
  return sql.exec<{ count: number }>(`SELECT count(*) AS count FROM ${source}`, ...values).one().count;
}

/** A reply as JSON text. The type argument holds it to its schema. */
export function okJson<Reply>(reply: Reply): { ok: true; value: string } {
  return ok(JSON.stringify(reply));
}
