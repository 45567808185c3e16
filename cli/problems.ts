/** Something that whoever ran the command can put right. It is printed without a stack. */
export class ServeProblem extends Error {}

/** One with a stable code, for scripts. */
export class CodedProblem extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

/** Node's code for an error, such as "ENOENT", or "" if it has none. */
export function errorCode(error: unknown): string {
  return error instanceof Error && "code" in error ? String(error.code) : "";
}

/** Why a file could not be read, in a sentence. `wanted` is what it should have been, such as "export". */
export function whyUnreadable(error: unknown, wanted: string): string {
  const reasons: Record<string, string> = {
    ENOENT: "There is no such file.",
    EISDIR: `That is a folder. Name the ${wanted} inside it.`,
    EACCES: "The file may not be read.",
  };
  return reasons[errorCode(error)] ?? `The file could not be read (${error}).`;
}
