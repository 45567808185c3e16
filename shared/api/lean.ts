import { applyPatch } from "../core/json-patch.ts";
import type { Run } from "../game/schema.ts";
import type { LeanReply } from "./runs.ts";

/** Asks for what an action changed, in place of the whole run. */
export const PREFER_LEAN = { Prefer: "return=minimal" } as const;

/** The run that an action's reply stands for. Null if the reply is a patch of some revision other than the one held. */
export function runAfter(held: Run | null, reply: Run | LeanReply): Run | null {
  if (!("patch" in reply)) return reply;
  return held?.revision === reply.from ? { ...applyPatch(held, reply.patch), events: reply.events } : null;
}
