import { applyPatch } from "../core/json-patch.ts";
import { unpackPatch } from "../core/json-unpack.ts";
import type { Run } from "../game/schema.ts";
import type { LeanReply, PackedReply } from "./runs.ts";

/** Asks for what an action changed, packed, in place of the whole run. */
export const PREFER_LEAN = { Prefer: "return=minimal, packed" } as const;

/** The run that an action's reply stands for. Null if the reply is a patch of some revision other than the one held. */
export function runAfter(held: Run | null, reply: Run | LeanReply | PackedReply): Run | null {
  if (!("from" in reply)) return reply;
  if (held?.revision !== reply.from) return null;
  return {
    ...applyPatch(held, "patch" in reply ? reply.patch : unpackPatch(reply.packed)),
    events: reply.events,
  };
}
