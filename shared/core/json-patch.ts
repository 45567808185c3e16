/** The part of JSON Patch (RFC 6902) that the game writes. */
export type PatchOperation =
  { op: "add" | "replace"; path: string; value: unknown } | { op: "remove"; path: string };

export type Parts = Record<string, unknown>;

/** Whether it is a record or a list. */
export function isPart(value: unknown): value is Parts {
  return typeof value === "object" && value !== null;
}

function patchedAt(part: unknown, [step, ...deeper]: string[], operation: PatchOperation): unknown {
  if (step === undefined) return operation.op === "remove" ? undefined : operation.value;
  const key = step.replaceAll("~1", "/").replaceAll("~0", "~");
  // A patch is trusted to fit, so whatever a path steps through is a list or an object.
  const fields = part as Parts;
  const value = patchedAt(fields[key], deeper, operation);
  if (Array.isArray(part)) {
    const isInserted = operation.op === "add" && deeper.length === 0;
    return part.toSpliced(Number(key), isInserted ? 0 : 1, ...(value === undefined ? [] : [value]));
  }
  const changed = { ...fields, [key]: value };
  if (value === undefined) delete changed[key];
  return changed;
}

/** Changes nothing in place, and whatever the patch leaves alone stays the same object. */
export function applyPatch<Value>(value: Value, patch: readonly PatchOperation[]): Value {
  const step = (part: unknown, operation: PatchOperation): unknown =>
    patchedAt(part, operation.path.split("/").slice(1), operation);
  return patch.reduce(step, value) as Value;
}
