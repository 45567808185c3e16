import { createReadStream } from "node:fs";
import { Command, InvalidArgumentError } from "commander";
import { content } from "../content/index.ts";
import { ok, type Refusal, type Result, refuse } from "../shared/core/result.ts";
import { counted, dollars } from "../shared/core/words.ts";
import type { ReplayFile } from "../shared/game/replay/file.ts";
import { type ParseFault, parseReplay } from "../shared/game/replay/parse.ts";
import { verifyReplay } from "../shared/game/replay/verify.ts";
import { printable } from "./output.ts";
import { whyUnreadable } from "./problems.ts";

/** A week's longest log, generously indented and in UTF-16, is a few megabytes. */
const MOST_BYTES = 32_000_000;

/** JSON starts with an ASCII character, so UTF-16 shows itself by a zero byte even with no byte-order mark. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xfe || first === 0) return "utf-16be";
  return first === 0xff || second === 0 ? "utf-16le" : "utf-8";
}

/** A file's text, in whichever Unicode encoding an editor or a shell left it. "-" is standard input. */
export async function readText(path: string): Promise<Result<string>> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      if (size > MOST_BYTES) return refuse("too-big", "The file is far too big to be a replay.");
      chunks.push(chunk);
    }
  } catch (error) {
    return refuse("cannot-read", whyUnreadable(error, "replay file"));
  }
  const bytes = Buffer.concat(chunks);
  return ok(new TextDecoder(encodingOf(bytes)).decode(bytes));
}

type Status = "verified" | "failed" | "unreadable" | "unverified";

export interface Verdict extends Refusal {
  status: Status;
  /** What was proved, once it is verified. */
  replay?: Pick<ReplayFile, "name" | "mode" | "date" | "score" | "commitment">;
}

const STATUS_OF: Record<ParseFault, Status> = {
  empty: "unreadable",
  "not-a-replay": "unreadable",
  damaged: "unreadable",
  malformed: "failed",
  "other-version": "unverified",
};

function weekName({ mode, date, seed, night }: ReplayFile): string {
  const week = date === null ? `the seed "${seed}"` : `the daily of ${date}`;
  return `${night === null ? "" : `night ${night} of `}${week}${mode === "practice" ? ", as practice" : ""}`;
}

function verified(file: ReplayFile): Verdict {
  const { name, mode, date, score, commitment, actions } = file;
  const proof = `${name} scored ${dollars(score)} on ${weekName(file)}, in ${counted(actions.length, "action")}.`;
  const message = commitment === null ? proof : `${proof} The seed fits the commitment ${commitment}.`;
  return { status: "verified", code: "verified", message, replay: { name, mode, date, score, commitment } };
}

/** `published` is the commitment that the day showed, if the caller has it. */
export async function judgeFile(path: string, published?: string): Promise<Verdict> {
  const text = await readText(path);
  if (!text.ok) return { status: "unreadable", ...text.error };
  const file = parseReplay(content, text.value);
  if (!file.ok) return { status: STATUS_OF[file.error.code], ...file.error };
  if (published !== undefined && published !== file.value.commitment) {
    const message = "The file's commitment is not the one given: this is some other week.";
    return { status: "failed", code: "wrong-commitment", message };
  }
  const week = verifyReplay(content, file.value);
  return week.ok ? verified(file.value) : { status: "failed", ...week.error };
}

const EXIT_CODES: Record<Status, number> = { verified: 0, failed: 1, unreadable: 2, unverified: 3 };

function parseCommitment(text: string): string {
  const hex = text.trim().toLowerCase();
  if (/^[0-9a-f]{64}$/.test(hex)) return hex;
  throw new InvalidArgumentError("It must be 64 hex digits.");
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
