/** Something that whoever ran the command can put right. It is printed without a stack. */
export class ServeProblem extends Error {}

export function errorCode(error: unknown): unknown {
  return error instanceof Error ? Reflect.get(error, "code") : undefined;
}
