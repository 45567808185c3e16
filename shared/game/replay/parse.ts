import type { z } from "zod";
import { ok, type Refused, type Result, refuse } from "../../core/result.ts";
import { hashContent, type WeekContent, weekContent } from "../content.ts";
import { RULES_VERSION } from "../week/plan.ts";
import { REPLAY_FORMAT, REPLAY_VERSION, ReplayEnvelope, ReplayFile } from "./file.ts";

/** The first three say that the text is no whole replay; `other-version` that this release cannot judge it. */
export type ParseFault = "empty" | "not-a-replay" | "damaged" | "other-version" | "malformed";

const HASH_DIGITS_SHOWN = 12;

const NOT_A_REPLAY = refuse(
  "not-a-replay",
  "This is not a Second Wind replay. Download one from a replay's page once its day has closed.",
);

function parseJson(text: string): Result<unknown, ParseFault> {
  try {
    return ok(JSON.parse(text));
  } catch {
    if (!text.startsWith("{") || !text.includes(REPLAY_FORMAT)) return NOT_A_REPLAY;
    return refuse("damaged", "This replay is cut short or damaged: it is not whole JSON. Download it again.");
  }
}

/** Actions count from 1, as they do in every other message. */
function malformed({ issues: [issue] }: z.ZodError): Refused<"malformed"> {
  const [field, index] = issue?.path ?? [];
  const isAction = field === "actions" && typeof index === "number";
  const place = isAction ? `Action ${index + 1}` : `The field "${issue?.path.join(".")}"`;
  return refuse("malformed", `${place} is not as the game writes it (${issue?.message}).`);
}

function versionClash(content: WeekContent, file: z.infer<typeof ReplayEnvelope>): string | null {
  const contentHash = hashContent(weekContent(content));
  const brief = (hash: string): string => hash.slice(0, HASH_DIGITS_SHOWN);
  if (file.version !== REPLAY_VERSION) {
    return `It is in file format ${file.version}, and this release reads format ${REPLAY_VERSION}.`;
  }
  if (file.rulesVersion !== RULES_VERSION) {
    return `It was played under rules version ${file.rulesVersion}, and this release has ${RULES_VERSION}.`;
  }
  if (file.contentHash === contentHash) return null;
  return `It was played with content ${brief(file.contentHash)}, and this release has ${brief(contentHash)}.`;
}

/** A replay that this release can play again. Versions come first, as other rules may have other actions. */
export function parseReplay(content: WeekContent, text: string): Result<ReplayFile, ParseFault> {
  // Trimming also drops a byte-order mark.
  const trimmed = text.trim();
  if (trimmed === "") return refuse("empty", "The file is empty.");
  const json = parseJson(trimmed);
  if (!json.ok) return json;
  if (!ReplayEnvelope.pick({ format: true }).safeParse(json.value).success) return NOT_A_REPLAY;
  const envelope = ReplayEnvelope.safeParse(json.value);
  if (!envelope.success) return malformed(envelope.error);
  const clash = versionClash(content, envelope.data);
  if (clash) return refuse("other-version", `${clash} Check it with the release that made it.`);
  const file = ReplayFile.safeParse(json.value);
  return file.success ? ok(file.data) : malformed(file.error);
}
