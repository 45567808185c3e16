import type { Refusal } from "../shared/core/result.ts";
import { ClientError } from "./client.ts";
import { printable } from "./output.ts";
import { CodedProblem } from "./problems.ts";

function refusalIn(error: unknown): Refusal {
  if (error instanceof ClientError) return error.refusal;
  if (error instanceof CodedProblem) return { code: error.code, message: error.message };
  throw error;
}

/** Runs a command. A refusal is printed with its code, in the API's own shape under --json, and exits with 1. */
export async function reportingProblems(json: boolean | undefined, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (thrown) {
    const error = refusalIn(thrown);
    process.exitCode = 1;
    if (json) console.log(JSON.stringify({ error }));
    else console.error(printable(`${error.code}: ${error.message}`));
  }
}
