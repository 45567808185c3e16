import type { ResultCard } from "../../shared/api/dares.ts";
import type { Replay, StepsQuery, WeekResult } from "../../shared/api/runs.ts";
import { ok, type Refused, type Result, refuse } from "../../shared/core/result.ts";
import { SAVE_FORMAT } from "../../shared/game/migrations.ts";
import { makeReplay } from "../../shared/game/replay/file.ts";
import { CLASSIC_SITE } from "../../shared/game/week/billing.ts";
import { askDay } from "../day/day.ts";
import { isClosed, spoilerRefusal } from "../day/spoilers.ts";
import { okJson } from "../storage/tables.ts";
import type { Account } from "./account.ts";
import { nightOf, stepsOf } from "./analysis.ts";
import { actionsIn, contestOf, originOf, parseLog } from "./run.ts";
import { findResults, openReplay, type StoredReplay } from "./week-rows.ts";

export const REPLAY_NOT_FOUND: Refused = refuse(
  "replay-not-found",
  "No such replay. It may have been dropped.",
);

/** Who is asking: anyone at all, with the keys of the open contests that they have finished. */
export interface Viewing {
  replayId: string;
  finishedDates: string[];
  /** The operator may see it without having played. */
  isOperator?: boolean;
}

interface Shown {
  replayId: string;
  result: WeekResult;
  replay: StoredReplay;
}

/** With no thought of who is asking. */
export function findReplay(account: Account, replayId: string): Result<Shown> {
  const [result] = findResults(account, "replay_id = ?", replayId);
  const opened = openReplay(account, "replay_id = ?", replayId);
  if (!result || !opened) return REPLAY_NOT_FOUND;
  return opened.ok ? ok({ replayId, result, replay: opened.value }) : opened;
}

async function find(
  account: Account,
  { replayId, finishedDates, isOperator }: Viewing,
): Promise<Result<Shown>> {
  const shown = findReplay(account, replayId);
  const contest = shown.ok && !isOperator && contestOf(shown.value.result);
  return (contest && (await spoilerRefusal(account.env, contest, finishedDates))) || shown;
}

/** All that may be said of a result to someone who has not played. */
export function resultCard({ profile }: Account, { result, replay: { view } }: Shown): ResultCard {
  const { score, ranked } = result;
  const site = view.strip?.at(result.night === null ? -1 : result.night - 1)?.site ?? CLASSIC_SITE;
  return { ...originOf(result), name: profile.name, score, ranked, title: view.title, site };
}

export function replayCard(account: Account, replayId: string): Result<ResultCard> {
  const shown = findReplay(account, replayId);
  return shown.ok ? ok(resultCard(account, shown.value)) : shown;
}

async function isOpen({ env }: Account, { date }: WeekResult): Promise<boolean> {
  return date !== null && !(await isClosed(env, date));
}

export async function showReplay(account: Account, viewing: Viewing): Promise<Result<string>> {
  const shown = await find(account, viewing);
  if (!shown.ok) return shown;
  const { result, replay } = shown.value;
  return okJson<Replay>({
    replayId: viewing.replayId,
    name: account.profile.name,
    bot: account.profile.bot,
    ...originOf(result),
    week: result.week,
    score: result.score,
    ranked: result.ranked,
    ...(result.struck ? { struck: true } : {}),
    finishedAt: result.finishedAt,
    rulesVersion: replay.rulesVersion,
    contentHash: replay.contentHash,
    steps: parseLog(replay.log, replay.format).length + 1,
    downloadable: !(await isOpen(account, result)) && result.mode !== "career",
    view: replay.view,
  });
}

export async function showSteps(
  account: Account,
  viewing: Viewing,
  query: StepsQuery,
): Promise<Result<string>> {
  const shown = await find(account, viewing);
  return shown.ok ? stepsOf(account, shown.value.result, query) : shown;
}

export async function showNight(account: Account, viewing: Viewing, night: number): Promise<Result<string>> {
  const shown = await find(account, viewing);
  return shown.ok ? nightOf(account, shown.value.result, night) : shown;
}

export async function makeReplayFile(account: Account, viewing: Viewing): Promise<Result<string>> {
  const shown = await find(account, viewing);
  if (!shown.ok) return shown;
  const { result, replay } = shown.value;
  const { mode, date, night, score } = result;
  if (await isOpen(account, result))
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
