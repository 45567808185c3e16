import type { CollectionQuery, LedgerQuery } from "../../shared/api/belongings.ts";
import type { PageQuery } from "../../shared/api/common.ts";
import type { CrewCard, JoinRequest, NewCrewRequest } from "../../shared/api/crews.ts";
import type { ResultCard } from "../../shared/api/dares.ts";
import type { ArchiveQuery, Me, PlayerCard, SettingsRequest } from "../../shared/api/players.ts";
import type { ActionRequest, StartRequest, StepsQuery } from "../../shared/api/runs.ts";
import { ok, type Result } from "../../shared/core/result.ts";
import { okJson } from "../storage/tables.ts";
import type { Sender } from "../telemetry/browser/receive.ts";
import type { Account, LeftPlayer } from "./account.ts";
import { act } from "./act.ts";
import { readReview } from "./analysis.ts";
import { readCollection, readLedger, readPlayable, readRetired } from "./belongings.ts";
import { foundCrew, joinCrew, listCrews, removeMember } from "./crews.ts";
import { answerDare, makeDare } from "./dares.ts";
import { AccountDoor, addRecoveryCode, addToken, type Reply, replaceRecoveryCode } from "./door.ts";
import { readArchive, readResult, readResults, readStatistics } from "./history.ts";
import {
  changeSettings,
  describeMe,
  exportPlayer,
  finishedOpenDates,
  playerCard,
  rerollHandle,
} from "./me.ts";
import {
  makeReplayFile,
  REPLAY_NOT_FOUND,
  replayCard,
  showNight,
  showReplay,
  showSteps,
  type Viewing,
} from "./replays.ts";
import type { ReplyForm } from "./reply.ts";
import { getRun } from "./run-rows.ts";
import { startRun } from "./start.ts";
import { strike } from "./strike.ts";
import { learnVoidDates } from "./void-dates.ts";

/** For work that shows a streak, or says which results are ranked. */
function knowingVoidDates(work: (account: Account) => Result<string> | Reply): (account: Account) => Reply {
  return async (account) => {
    await learnVoidDates(account);
    return work(account);
  };
}

/** One for each player. Each call says who may make it, and which module does the work. */
export class Player extends AccountDoor {
  playerId(secret: string): Reply {
    return this.signedIn(secret, ({ profile }) => ok(profile.id));
  }

  me(secret: string): Reply {
    return this.signedIn(
      secret,
      knowingVoidDates((account) => okJson<Me>(describeMe(account))),
    );
  }

  card(secret: string): Reply<PlayerCard> {
    return this.signedIn(secret, (account) => ok(playerCard(account)));
  }

  /** Counts one batch of the browser's events against their limit. */
  asSender(secret: string): Reply<Sender> {
    return this.signedIn(
      secret,
      ({ meters, profile: { telemetry, bot, createdAt } }) =>
        meters.events.refusal() ?? ok({ telemetry, bot, createdAt }),
    );
  }

  changeSettings(secret: string, settings: SettingsRequest): Reply {
    return this.paced(secret, (account) => changeSettings(account, settings));
  }

  rerollHandle(secret: string, seed: string): Reply {
    return this.paced(secret, (account) => rerollHandle(account, seed));
  }

  export(secret: string): Reply {
    return this.signedIn(secret, knowingVoidDates(exportPlayer));
  }

  replaceRecoveryCode(secret: string, code: string): Reply {
    return this.paced(secret, (account) => replaceRecoveryCode(account, secret, code));
  }

  addRecoveryCode(secret: string, code: string): Reply<null> {
    return this.signedIn(secret, (account) => addRecoveryCode(account, code));
  }

  previewRecovery(code: string): Reply<PlayerCard> {
    return this.holdingCode(code, (account) => ok(playerCard(account)));
  }

  recover(code: string, newSecret: string, left: LeftPlayer | null): Reply<LeftPlayer | null> {
    return this.holdingCode(code, (account) => addToken(account, newSecret, left));
  }

  startRun(secret: string, request: StartRequest): Reply {
    return this.paced(secret, (account) => startRun(account, request));
  }

  run(secret: string, runId: string): Reply {
    return this.signedIn(secret, (account) => getRun(account, runId));
  }

  act(secret: string, runId: string, request: ActionRequest, form: ReplyForm = "whole"): Reply {
    return this.paced(secret, (account) => act(account, runId, request, form));
  }

  result(secret: string, runId: string): Reply {
    return this.signedIn(secret, (account) => readResult(account, runId));
  }

  review(secret: string, runId: string, week?: number): Reply {
    return this.signedIn(secret, (account) => readReview(account, runId, week));
  }

  results(secret: string, query: PageQuery): Reply {
    return this.signedIn(
      secret,
      knowingVoidDates((account) => readResults(account, query)),
    );
  }

  statistics(secret: string): Reply {
    return this.signedIn(secret, knowingVoidDates(readStatistics));
  }

  archive(secret: string, query: ArchiveQuery): Reply {
    return this.signedIn(
      secret,
      knowingVoidDates((account) => readArchive(account, query)),
    );
  }

  collection(secret: string, query: CollectionQuery): Reply {
    return this.signedIn(secret, (account) => readCollection(account, query));
  }

  playable(secret: string): Reply {
    return this.signedIn(secret, readPlayable);
  }

  retired(secret: string, query: PageQuery): Reply {
    return this.signedIn(secret, (account) => readRetired(account, query));
  }

  ledger(secret: string, query: LedgerQuery): Reply {
    return this.signedIn(secret, (account) => readLedger(account, query));
  }

  finishedOpenDates(secret: string): Reply<string[]> {
    return this.signedIn(secret, (account) => ok(finishedOpenDates(account)));
  }

  crews(secret: string): Reply<CrewCard[]> {
    return this.signedIn(secret, listCrews);
  }

  foundCrew(secret: string, crewId: string, request: NewCrewRequest): Reply {
    return this.paced(secret, (account) => foundCrew(account, crewId, request));
  }

  joinCrew(secret: string, request: JoinRequest): Reply {
    return this.paced(secret, (account) => joinCrew(account, request));
  }

  removeMember(secret: string, crewId: string, memberId: string): Reply<null> {
    return this.signedIn(secret, (account) => removeMember(account, crewId, memberId));
  }

  makeDare(secret: string, runId: string): Reply {
    return this.paced(secret, (account) => makeDare(account, runId));
  }

  answerDare(secret: string, dareId: string): Reply {
    return this.paced(secret, (account) => answerDare(account, dareId));
  }

  /** The operator's. */
  strike(replayId: string, reason: string | null): Reply<null> {
    return this.open(REPLAY_NOT_FOUND, (account) => strike(account, replayId, reason));
  }

  replayCard(replayId: string): Reply<ResultCard> {
    return this.open(REPLAY_NOT_FOUND, (account) => replayCard(account, replayId));
  }

  replayNight(viewing: Viewing, night: number): Reply {
    return this.open(REPLAY_NOT_FOUND, (account) => showNight(account, viewing, night));
  }

  replay(viewing: Viewing): Reply {
    return this.open(REPLAY_NOT_FOUND, (account) => showReplay(account, viewing));
  }

  replaySteps(viewing: Viewing, query: StepsQuery): Reply {
    return this.open(REPLAY_NOT_FOUND, (account) => showSteps(account, viewing, query));
  }

  replayFile(viewing: Viewing): Reply {
    return this.open(REPLAY_NOT_FOUND, (account) => makeReplayFile(account, viewing));
  }
}
