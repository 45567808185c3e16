import type { Replay, ReplaySteps, StepsQuery, WeekResult } from "../../shared/api/runs.ts";
import { ok, type Refused, type Result, refuse } from "../../shared/core/result.ts";
import { SAVE_FORMAT } from "../../shared/game/migrations.ts";
import { view } from "../../shared/game/play.ts";
import { makeReplay } from "../../shared/game/replay/file.ts";
import { askDay } from "../day/day.ts";
import { hasClosed, spoilerRefusal } from "../day/window.ts";
import { okJson } from "../storage/tables.ts";
import type { Account } from "./account.ts";
import { rerun } from "./rerun.ts";
import { actionsIn, originOf, parseLog } from "./run.ts";
import { findResults, openReplay, type StoredReplay } from "./week-rows.ts";

export const REPLAY_NOT_FOUND: Refused = refuse(
  "replay-not-found",
  "No such replay. It may have been dropped.",
);

/** Who is asking: anyone at all, with the open dates that they have finished. */
export interface Viewing {
  replayId: string;
  finishedDates: string[];
}

interface Shown {
  result: WeekResult;
  replay: StoredReplay;
  /** Whether its date has yet to close. */
  isOpen: boolean;
}

function find(account: Account, { replayId, finishedDates }: Viewing): Result<Shown> {
  const [result] = findResults(account, "replay_id = ?", replayId);
  const opened = openReplay(account, "replay_id = ?", replayId);
  if (!result || !opened) return REPLAY_NOT_FOUND;
  if (!opened.ok) return opened;
  const replay = opened.value;
  const { date } = result;
  if (date === null) return ok({ result, replay, isOpen: false });
  const now = account.nowMs();
  return spoilerRefusal(date, finishedDates, now) ?? ok({ result, replay, isOpen: !hasClosed(date, now) });
}

export function showReplay(account: Account, viewing: Viewing): Result<string> {
  const shown = find(account, viewing);
  if (!shown.ok) return shown;
  const { result, replay, isOpen } = shown.value;
  return okJson<Replay>({
    replayId: viewing.replayId,
    name: account.profile.name,
    bot: account.profile.bot,
    ...originOf(result),
    week: result.week,
    score: result.score,
    ranked: result.ranked,
    finishedAt: result.finishedAt,
    rulesVersion: replay.rulesVersion,
    contentHash: replay.contentHash,
    steps: parseLog(replay.log, replay.format).length + 1,
    downloadable: !isOpen && result.mode !== "career",
    view: replay.view,
  });
}

export async function showSteps(
  account: Account,
  viewing: Viewing,
  query: StepsQuery,
): Promise<Result<string>> {
  const shown = find(account, viewing);
  const played = shown.ok ? await rerun(account, shown.value.result) : shown;
  if (!played.ok) return played;
  const { edition, steps } = played.value;
  const page = steps.slice(query.from, query.from + query.limit);
  return okJson<ReplaySteps>({
    from: query.from,
    total: steps.length,
    steps: page.map(({ action, events, state }) => ({ action, events, view: view(edition.content, state) })),
  });
}

export async function makeReplayFile(account: Account, viewing: Viewing): Promise<Result<string>> {
  const shown = find(account, viewing);
  if (!shown.ok) return shown;
  const { result, replay, isOpen } = shown.value;
  const { mode, date, night, score } = result;
  if (isOpen)
    return refuse("day-still-open", "A replay holds the seed, so its file waits for the day to close.");
  if (mode === "career") return refuse("no-download", "A career's seed would give away its weeks to come.");
  const source =
    date === null
      ? ok({ seed: result.seed ?? "" })
      : await askDay(account.env, date, (day) => day.facts(date));
  if (!source.ok) return source;
  const { seed } = source.value;
  const { name } = account.profile;
  const { rulesVersion, contentHash, playHash, format: saveFormat, log, view: ending } = replay;
  const versions = { rulesVersion, contentHash, playHash, saveFormat };
  // The actions go as they were stored, so that a week's file is the same whichever release hands it out.
  const actions = actionsIn(log, SAVE_FORMAT);
  return okJson(
    makeReplay({ name, mode, date, seed, night, ...versions, actions, nights: ending.nights, score }),
  );
}
