/**
 * Wraps a pure function so that calling it again with the very same arguments costs nothing. States are never
 * changed in place, so an argument that is the same object has the same contents.
 */
export function rememberLast<Args extends readonly unknown[], Value>(
  work: (...args: Args) => Value,
): (...args: Args) => Value {
  let last: { args: Args; value: Value } | null = null;
  return (...args) => {
    if (!last?.args.every((arg, index) => arg === args[index])) last = { args, value: work(...args) };
    return last.value;
  };
}
