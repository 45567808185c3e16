import { Command, InvalidArgumentError } from "commander";
import { judgeFile, type Status } from "./verdict.ts";

const EXIT_CODES: Record<Status, number> = { verified: 0, failed: 1, unreadable: 2, unverified: 3 };

function parseCommitment(text: string): string {
  const hex = text.trim().toLowerCase();
  if (/^[0-9a-f]{64}$/.test(hex)) return hex;
  throw new InvalidArgumentError("It must be 64 hex digits.");
}

/** A message can quote the file, which must not be able to steer the terminal. */
function printable(text: string): string {
  return text.replace(/[\p{Control}\p{Bidi_Control}]/gu, "?");
}

export const verifyCommand: Command = new Command("verify")
  .description("play a downloaded replay again offline, and check its score and its day's commitment")
  .argument("<file>", "a replay file, or - for standard input")
  .option("--commitment <hex>", "the commitment that the day published, to hold the file to", parseCommitment)
  .option("--json", "print the verdict as JSON")
  .addHelpText(
    "after",
    "\nExits with 0 if verified, 1 if it fails, 2 if unreadable, 3 if from another version.",
  )
  .action(async (path: string, options: { commitment?: string; json?: boolean }) => {
    const verdict = await judgeFile(path, options.commitment);
    process.exitCode = EXIT_CODES[verdict.status];
    if (options.json) console.log(JSON.stringify(verdict));
    else if (verdict.status === "verified") console.log(printable(`verified: ${verdict.message}`));
    else console.error(printable(`${verdict.status}: ${path}: ${verdict.message}`));
  });
