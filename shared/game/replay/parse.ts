import type { z } from "zod";
import { ok, type Refused, type Result, refuse } from "../../core/result.ts";
import { contentUnder, hashContent, hashPlay, type WeekContent, weekContent } from "../content.ts";
import { releasedContent } from "../editions.ts";
import { FIRST_FORMAT, SAVE_FORMAT } from "../migrations.ts";
import { rulesetNumbered } from "../week/rulesets.ts";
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
    if (!text.includes(`"${REPLAY_FORMAT}"`)) return NOT_A_REPLAY;
    if (!text.startsWith("{"))
      return refuse("not-a-replay", "There is other text before the replay. Keep only the part from { to }.");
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

/** Why this release cannot judge a file, or else the content to judge it by: the caller's, or a past release's. */
export function contentFor(live: WeekContent, file: ReplayEnvelope): Result<WeekContent, "other-version"> {
  const { version, rulesVersion, saveFormat = FIRST_FORMAT, contentHash, playHash } = file;
  const clash = (what: string): Refused<"other-version"> =>
    refuse("other-version", `${what} Check it with the release that made it.`);
  if (version !== REPLAY_VERSION) {
    return clash(`It is in file format ${version}, and this release reads format ${REPLAY_VERSION}.`);
  }
  if (saveFormat > SAVE_FORMAT) return clash("It was written by a newer release.");
  const ruleset = rulesetNumbered(rulesVersion);
  if (!ruleset) {
    return clash(`It was played under rules version ${rulesVersion}, which this release lacks.`);
  }
  const own = contentUnder(live, ruleset);
  const isLive = playHash === hashPlay(own) || contentHash === hashContent(weekContent(own));
  const content = isLive ? own : (releasedContent(contentHash) ?? releasedContent(playHash));
  if (content && (ruleset === "classic" || content.rigging.deck)) return ok(contentUnder(content, ruleset));
  return clash(
    `It was played with content ${contentHash.slice(0, HASH_DIGITS_SHOWN)}, which this release lacks.`,
  );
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
  const known = contentFor(content, envelope.data);
  if (!known.ok) return known;
  const file = ReplayFile.safeParse(json.value);
  return file.success ? ok(file.data) : malformed(file.error);
}
