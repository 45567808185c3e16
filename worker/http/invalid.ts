// A request that fails its schema, in words. The message names the field, for a program. The advice is for the
// person whose link or typing it came from.
import type { z } from "zod";
import { LIMITS } from "../../shared/api/common.ts";
import type { Refusal } from "../../shared/core/result.ts";
import { capitalised } from "../../shared/core/words.ts";

const MOST_ISSUES_NAMED = 3;

/** For each field that a person can put something in. */
const ADVICE: ReadonlyMap<string, string> = new Map([
  ["date", "That isn't a date. They look like 2026-12-25."],
  ["night", "A week has no such night. Check the number on the end of the link."],
  ["seed", `A seed is 1 to ${LIMITS.seedCharacters} characters of ordinary text.`],
  ["from", "The dates must be real ones, with the earlier first."],
  ["to", "The dates must be real ones, with the earlier first."],
]);

const CHECK_IT = "Something in that link or form isn't right. Check it and try again.";

export interface Advised extends Refusal {
  advice?: string;
}

/** Our own checks are written to follow a field's name. The validator's are not fit to show. */
function adviceOn({ code, path, message }: z.core.$ZodIssue): string {
  const field = String(path.at(-1));
  return (
    ADVICE.get(field) ??
    (code === "custom" && message.startsWith("must ") ? `The ${field} ${message}.` : CHECK_IT)
  );
}

export function invalid({ issues }: z.ZodError): Advised {
  const named = issues
    .slice(0, MOST_ISSUES_NAMED)
    .map(({ path, message }) => `${path.join(".") || "body"}: ${message}`);
  return {
    code: "invalid-request",
    message: named.join("; "),
    advice: issues[0] ? adviceOn(issues[0]) : CHECK_IT,
  };
}

/** A refusal's advice, if it needs any. The game's own `invalid-request` is a field's name and then a sentence. */
export function adviceFor({ code, message, advice }: Advised): string | undefined {
  if (advice || code !== "invalid-request") return advice;
  return message.endsWith(".") ? capitalised(message.replace(/^\w+: /, "")) : CHECK_IT;
}
