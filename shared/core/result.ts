/** Why something was not done. The code is kebab-case and stable; the message is for a person to read. */
export interface Refusal<Code extends string = string> {
  code: Code;
  message: string;
  /** The puzzle date that it is about, where the asker could not know. */
  date?: string | undefined;
  /** And which of that date's two games. */
  mode?: "daily" | "callout" | undefined;
}

export interface Refused<Code extends string = string> {
  ok: false;
  error: Refusal<Code>;
}

export type Result<Value, Code extends string = string> = { ok: true; value: Value } | Refused<Code>;

export function ok<Value>(value: Value): { ok: true; value: Value } {
  return { ok: true, value };
}

export function refuse<Code extends string>(code: Code, message: string): Refused<Code> {
  return { ok: false, error: { code, message } };
}

export function refusalOf(result: Result<unknown>): Refusal | null {
  return result.ok ? null : result.error;
}

/** For callers that offered only a legal move, so that a refusal is a bug. */
export function unwrap<Value>(result: Result<Value>): Value {
  if (!result.ok) throw new Error(`${result.error.code}: ${result.error.message}`);
  return result.value;
}
