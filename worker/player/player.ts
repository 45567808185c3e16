import { DurableObject } from "cloudflare:workers";
import { ok, type Refused, type Result } from "../../shared/core/result.ts";
import type * as Api from "../../shared/schema/api/index.ts";
import { nowMs } from "../clock.ts";
import type { Key } from "../codes.ts";
import type { Env } from "../env.ts";
import { okJson } from "../storage/rows.ts";
import { migrate, NEWER_STORAGE, storageVersion } from "../storage/tables.ts";
import { Account } from "./account.ts";
import { act } from "./act.ts";
import { foundCrew, joinCrew, listCrews } from "./crews.ts";
import { deliver } from "./deliver.ts";
import { exportPlayer } from "./export.ts";
import { readCollection } from "./finds.ts";
import { readArchive, readResult, readResults, readStatistics } from "./history.ts";
import * as keys from "./keys.ts";
import { readLedger } from "./ledger.ts";
import { changeSettings, deleteMe, describeMe, finishedOpenDates, playerCard, rerollHandle } from "./me.ts";
import { Pace } from "./pace.ts";
import { newProfile } from "./profile.ts";
import { getRun } from "./read-run.ts";
import { makeReplayFile, REPLAY_NOT_FOUND, showReplay, showSteps, type Viewing } from "./replays.ts";
import { readReview } from "./review.ts";
import { startRun } from "./start.ts";
import { MIGRATIONS } from "./tables.ts";

/** JSON text, unless it says otherwise. */
type Reply<Value = string> = Promise<Result<Value>>;
type Work<Value> = (account: Account) => Result<Value> | Reply<Value>;

/** One for each player. It checks who is calling, and hands their account to the module that does the work. */
export class Player extends DurableObject<Env> {
  private account: Account | null = null;
  private readonly pace = new Pace();

  /** The only call that gives an object any storage. */
  async create({ id, secret }: Key, bot: boolean): Reply<null> {
    const { storage } = this.ctx;
    if (storageVersion(storage.sql) === 0) {
      const profile = JSON.stringify(newProfile(id, secret, bot, nowMs(this.env)));
      storage.transactionSync(() => {
        migrate(storage, MIGRATIONS);
        storage.sql.exec("INSERT INTO profile VALUES (?)", profile);
      });
    }
    return this.signedIn(secret, () => ok(null));
  }

  playerId(secret: string): Reply {
    return this.signedIn(secret, ({ profile }) => ok(profile.id));
  }

  me(secret: string): Reply {
    return this.signedIn(secret, (account) => okJson<Api.Me>(describeMe(account)));
  }

  card(secret: string): Reply<Api.PlayerCard> {
    return this.signedIn(secret, (account) => ok(playerCard(account)));
  }

  changeSettings(secret: string, settings: Api.SettingsRequest): Reply {
    return this.paced(secret, (account) => changeSettings(account, settings));
  }

  rerollHandle(secret: string): Reply {
    return this.paced(secret, rerollHandle);
  }

  export(secret: string): Reply {
    return this.signedIn(secret, exportPlayer);
  }

  deleteMe(secret: string): Reply<null> {
    return this.signedIn(secret, deleteMe);
  }

  replaceRecoveryCode(secret: string, code: string): Reply {
    return this.paced(secret, (account) => keys.replaceRecoveryCode(account, secret, code));
  }

  addRecoveryCode(secret: string, code: string): Reply<null> {
    return this.signedIn(secret, (account) => keys.addRecoveryCode(account, code));
  }

  previewRecovery(code: string): Reply<Api.PlayerCard> {
    return this.holdingCode(code, (account) => ok(playerCard(account)));
  }

  recover(code: string, newSecret: string): Reply<null> {
    return this.holdingCode(code, (account) => keys.addToken(account, newSecret));
  }

  startRun(secret: string, request: Api.StartRequest): Reply {
    return this.signedIn(secret, (account) => startRun(account, request));
  }

  run(secret: string, runId: string): Reply {
    return this.signedIn(secret, (account) => getRun(account, runId));
  }

  act(secret: string, runId: string, request: Api.ActionRequest): Reply {
    return this.paced(secret, (account) => act(account, runId, request));
  }

  result(secret: string, runId: string): Reply {
    return this.signedIn(secret, (account) => readResult(account, runId));
  }

  review(secret: string, runId: string): Reply {
    return this.signedIn(secret, (account) => readReview(account, runId));
  }

  results(secret: string, query: Api.PageQuery): Reply {
    return this.signedIn(secret, (account) => readResults(account, query));
  }

  statistics(secret: string): Reply {
    return this.signedIn(secret, readStatistics);
  }

  archive(secret: string, month: string): Reply {
    return this.signedIn(secret, (account) => readArchive(account, month));
  }

  collection(secret: string, query: Api.CollectionQuery): Reply {
    return this.signedIn(secret, (account) => readCollection(account, query));
  }

  ledger(secret: string, query: Api.PageQuery): Reply {
    return this.signedIn(secret, (account) => readLedger(account, query));
  }

  finishedOpenDates(secret: string): Reply<string[]> {
    return this.signedIn(secret, (account) => ok(finishedOpenDates(account)));
  }

  crews(secret: string): Reply<Api.CrewCard[]> {
    return this.signedIn(secret, listCrews);
  }

  foundCrew(secret: string, crewId: string, request: Api.NewCrewRequest): Reply {
    return this.paced(secret, (account) => foundCrew(account, crewId, request));
  }

  joinCrew(secret: string, request: Api.JoinRequest): Reply {
    return this.paced(secret, (account) => joinCrew(account, request));
  }

  replay(viewing: Viewing): Reply {
    return this.open(REPLAY_NOT_FOUND, (account) => showReplay(account, viewing));
  }

  replaySteps(viewing: Viewing, query: Api.StepsQuery): Reply {
    return this.open(REPLAY_NOT_FOUND, (account) => showSteps(account, viewing, query));
  }

  replayFile(viewing: Viewing): Reply {
    return this.open(REPLAY_NOT_FOUND, (account) => makeReplayFile(account, viewing));
  }

  override async alarm(): Promise<void> {
    await this.open(keys.NOT_SIGNED_IN, async (account) => {
      await account.outbox.drain();
      if (this.account !== account) return ok(null);
      if (account.profile.deleted && account.outbox.nextDueAt() === null) await this.wipe();
      else account.outbox.arm();
      return ok(null);
    });
  }

  private async wipe(): Promise<void> {
    this.account = null;
    await this.ctx.storage.deleteAll();
  }

  private async open<Value>(ifUnused: Refused, work: Work<Value>): Reply<Value> {
    if (!this.account) {
      const { storage } = this.ctx;
      if (storageVersion(storage.sql) === 0) return ifUnused;
      if (!migrate(storage, MIGRATIONS)) return NEWER_STORAGE;
      this.account = new Account(storage, this.env, deliver);
    }
    return work(this.account);
  }

  private signedIn<Value>(secret: string, work: Work<Value>): Reply<Value> {
    const stranger = keys.NOT_SIGNED_IN;
    return this.open(stranger, (account) => (keys.holdsToken(account, secret) ? work(account) : stranger));
  }

  private holdingCode<Value>(code: string, work: Work<Value>): Reply<Value> {
    return this.open(keys.UNKNOWN_CODE, (account) =>
      keys.holdsRecoveryCode(account, code) ? work(account) : keys.UNKNOWN_CODE,
    );
  }

  private paced<Value>(secret: string, work: Work<Value>): Reply<Value> {
    const isLimited = this.env.RATE_LIMITS !== "off";
    return this.signedIn(secret, (account) => (isLimited && this.pace.refusal()) || work(account));
  }
}
