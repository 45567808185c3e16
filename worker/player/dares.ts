import { LIMITS } from "../../shared/api/common.ts";
import type { Dare, DareCard } from "../../shared/api/dares.ts";
import type { RunOrigin, WeekResult } from "../../shared/api/runs.ts";
import { type Refused, type Result, refuse } from "../../shared/core/result.ts";
import { keyFrom } from "../codes.ts";
import { UNAVAILABLE } from "../objects.ts";
import { readDare, type Side } from "../storage/dares.ts";
import { okJson } from "../storage/tables.ts";
import type { Account } from "./account.ts";
import { noResult } from "./history.ts";
import { DARES, REPLAYS } from "./messages.ts";
import { findReplay, resultCard } from "./replays.ts";
import { findResults, type StoredReplay } from "./week-rows.ts";

const NOT_PLAYED: Refused = refuse("run-not-finished", "Play it first, and then you can compare rigs.");

function editionOf({ playHash, contentHash }: StoredReplay): string {
  return playHash ?? contentHash;
}

/** The other side will want the replay as soon as it sees this one. */
async function sendSide(account: Account, side: Omit<Side, "joinedAt">): Promise<void> {
  account.commit(() => account.post({ kind: "dare-side", side: { ...side, joinedAt: account.nowMs() } }));
  await Promise.all([account.outbox.flush(REPLAYS), account.outbox.flush(DARES)]);
}

/** A result has one dare, however often it is asked for. Its id gives nothing of the replay's away. */
export async function makeDare(account: Account, runId: string): Promise<Result<string>> {
  const [result] = findResults(account, "run_id = ?", runId);
  if (!result) return noResult(account, runId);
  if (result.mode === "career")
    return refuse("no-dare", "Nobody else can play a career's week, so it makes no dare.");
  const shown = findReplay(account, result.replayId ?? "");
  if (!shown.ok) return shown;
  const { replayId } = shown.value;
  const dareId = keyFrom(`dare ${replayId}`).id;
  const { name, score, ...played } = resultCard(account, shown.value);
  await sendSide(account, {
    dareId,
    score,
    replayId,
    terms: { ...played, edition: editionOf(shown.value.replay) },
  });
  return okJson<DareCard>({ dareId, name, score, ...played });
}

/** Oldest first, since a first attempt is the one that a dare is after. */
function attemptsAt(account: Account, { date, seed, night, ruleset }: RunOrigin): WeekResult[] {
  return findResults(account, "mode != 'career' AND replay_id IS NOT NULL AND date IS ?", date)
    .filter((result) => result.seed === seed && result.night === night && result.ruleset === ruleset)
    .toReversed();
}

/** Sets the player's first finished attempt beside the darer's. Answering again changes nothing. */
export async function answerDare(account: Account, dareId: string): Promise<Result<string>> {
  const read = (): ReturnType<typeof readDare> => readDare(account.env.DB, dareId, account.profile.id);
  const opened = await read();
  if (!opened.ok) return opened;
  const { dare, edition, isFull } = opened.value;
  if (dare.sides.length > 0) return okJson<Dare>(dare);
  if (isFull) return refuse("dare-full", `This dare has had its ${LIMITS.dareAnswers} answers.`);
  const attempts = attemptsAt(account, dare);
  for (const { replayId, score } of attempts) {
    const shown = findReplay(account, replayId ?? "");
    if (!shown.ok || editionOf(shown.value.replay) !== edition) continue;
    // The player may have been deleted while D1 was being read.
    if (!account.profile.deleted) await sendSide(account, { dareId, score, replayId: shown.value.replayId });
    const answered = await read();
    if (!answered.ok) return answered;
    return answered.value.dare.sides.length > 0 ? okJson<Dare>(answered.value.dare) : UNAVAILABLE;
  }
  if (attempts.length === 0) return NOT_PLAYED;
  return refuse(
    "older-rules",
    "The game has changed since this dare was sent, so your storm was not theirs.",
  );
}
