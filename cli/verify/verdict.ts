import { content } from "../../content/index.ts";
import type { Refusal } from "../../shared/core/result.ts";
import { counted, dollars } from "../../shared/core/words.ts";
import type { ReplayFile } from "../../shared/game/replay/file.ts";
import { type ParseFault, parseReplay } from "../../shared/game/replay/parse.ts";
import { verifyReplay } from "../../shared/game/replay/verify.ts";
import { readText } from "./read.ts";

export type Status = "verified" | "failed" | "unreadable" | "unverified";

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
