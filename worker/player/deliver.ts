import type { WeekResult } from "../../shared/api/runs.ts";
import { type Result, unwrap } from "../../shared/core/result.ts";
import type { Review } from "../../shared/game/review/schema.ts";
import { CREW_NOT_FOUND } from "../crew/crew.ts";
import type { Entry } from "../day/board.ts";
import { dayOf } from "../day/day.ts";
import type { Contest } from "../day/spoilers.ts";
import { watchDelivery } from "../health/waiting-logs.ts";
import { UNAVAILABLE } from "../objects.ts";
import { addSide, forgetSides, renameSides } from "../storage/dares.ts";
import { addReplay, dropReplays } from "../storage/replay-index.ts";
import { forgetPlayer, receiveRunLog } from "../telemetry/receive.ts";
import type { Account } from "./account.ts";
import { reviewOf } from "./analysis.ts";
import type { Message } from "./messages.ts";
import { dayDestination } from "./messages.ts";
import { logProgress } from "./run-logs.ts";
import { findResults, unrank } from "./week-rows.ts";

/** Someone who is no longer in a crew has nothing more to tell it. */
function unwrapCrew(result: Result<null>): void {
  if (result.ok || result.error.code !== CREW_NOT_FOUND.error.code) unwrap(result);
}

/** Waits for a Day or an analyst that is down. Any other trouble would never pass, and would hold up every later score. */
async function skillOf(account: Account, result: WeekResult): Promise<number | null> {
  const json = await reviewOf(account, result);
  if (!json.ok && json.error.code !== UNAVAILABLE.error.code) return null;
  const review: Review = JSON.parse(unwrap(json));
  return review.givenUp;
}

async function sendEntry(account: Account, { date, mode }: Contest, entry: Entry): Promise<void> {
  // A Day from release 1.0.0, met during a deploy, answers null.
  const answer = unwrap(await dayOf(account.env, date).enter(date, [entry], mode));
  if (answer?.turnedAway) account.commit(() => unrank(account, { date, mode }));
}

async function sendCrewScore(account: Account, crewId: string, { date, mode }: Contest): Promise<void> {
  // The Day may yet turn the score away.
  await account.outbox.flush(dayDestination(date));
  const [result] = findResults(account, "ranked AND date = ? AND mode = ?", date, mode);
  if (!result) return;
  if (result.struck)
    return unwrapCrew(await account.env.CREW.getByName(crewId).withdraw(account.profile.id, date, mode));
  const score = { date, score: result.score, givenUp: await skillOf(account, result) };
  unwrapCrew(await account.env.CREW.getByName(crewId).enter(account.profile.id, score, mode));
}

/** Throws unless the message has arrived, and the outbox then tries again. Every receiver takes repeats. */
export async function deliver(
  account: Account,
  message: Message,
  failingSince: number | null,
): Promise<void> {
  const { env, profile } = account;
  switch (message.kind) {
    case "board-entry":
      return sendEntry(account, { mode: "daily", ...message }, message.entry);
    case "board-forget":
      return void unwrap(await dayOf(env, message.date).forget(profile.id));
    case "board-strike":
      return void unwrap(await dayOf(env, message.date).strike(profile.id, message.struck, message.mode));
    case "crew-score":
      return sendCrewScore(account, message.crewId, { mode: "daily", ...message });
    case "crew-leave":
      return unwrapCrew(await env.CREW.getByName(message.crewId).remove(profile.id, "me"));
    case "replay-add":
      return addReplay(env, message.replayId, profile.id);
    case "replay-drop":
      return dropReplays(env, message.replayIds);
    case "dare-side":
      return addSide(env.DB, profile.id, profile.name, message.side);
    case "dare-rename":
      return renameSides(env.DB, profile.id, profile.name);
    case "dare-forget":
      return forgetSides(env.DB, profile.id);
    case "run-log":
      return watchDelivery(env, profile.pseudonym, failingSince, receiveRunLog(env.DB, message.log));
    case "run-log-forget":
      return forgetPlayer(env.DB, profile.pseudonym);
    case "checkpoint":
      return account.commit(() => logProgress(account, message.runId));
    default:
      throw new Error(`No way to deliver ${JSON.stringify(message satisfies never)}`);
  }
}
