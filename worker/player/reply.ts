import type { LeanReply, PackedReply } from "../../shared/api/runs.ts";
import { diffJson } from "../../shared/core/json-diff.ts";
import { packPatch } from "../../shared/core/json-pack.ts";
import type { Result } from "../../shared/core/result.ts";
import type { GameEvent, Run } from "../../shared/game/schema.ts";
import { okJson } from "../storage/tables.ts";
import { type LiveRun, showRun, thisBuild } from "./run.ts";

export type ReplyForm = "whole" | "lean" | "packed";

/**
 * The reply to an action. A lean one compares two views and never two states, so it tells nothing that a whole one
 * would not. Where what the client holds cannot be shown again, its patch replaces the whole run.
 */
export function replyTo(
  form: ReplyForm,
  before: LiveRun | null,
  run: Run,
  events: GameEvent[],
): Result<string> {
  if (form === "whole") return okJson<Run>({ ...run, events });
  // Another build may have shown the same state differently.
  const held = before?.head.build === thisBuild() ? showRun(before, before.head.updatedAt) : null;
  const [from, patch] = [run.revision - 1, diffJson(held, run)];
  return form === "packed"
    ? okJson<PackedReply>({ from, packed: packPatch(patch), events })
    : okJson<LeanReply>({ from, patch, events });
}
