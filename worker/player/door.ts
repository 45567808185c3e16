import { sha256Hex } from "../../shared/core/hash.ts";
import { DAY_MS } from "../../shared/core/instant.ts";
import { ok, type Refused, type Result, refuse } from "../../shared/core/result.ts";
import type { Key } from "../codes.ts";
import { nowMs } from "../settings.ts";
import { Rewindable } from "../storage/rewind.ts";
import { migrate, NEWER_STORAGE, storageVersion } from "../storage/tables.ts";
import { Account, type LeftPlayer, newProfile, type PlayerEnv } from "./account.ts";
import { deliver } from "./deliver.ts";
import { deleteMe } from "./me.ts";
import { isOnReceipt, wipe, writeReceipt } from "./receipt.ts";
import { MIGRATIONS } from "./tables.ts";

// Tokens and recovery codes. Only the hashes of their secrets are stored.

export const NOT_SIGNED_IN: Refused = refuse("not-signed-in", "This device is not signed in to a player.");
export const UNKNOWN_CODE: Refused = refuse("unknown-code", "That code is mistyped, or has been replaced.");

/** Of each kind. Past this, the oldest stops working. */
const MOST_KEYS = 20;

function withHashOf(secret: string, hashes: readonly string[]): string[] {
  return [...new Set([...hashes, sha256Hex(secret)])].slice(-MOST_KEYS);
}

export function holdsToken({ profile }: Account, secret: string): boolean {
  return profile.tokenHashes.includes(sha256Hex(secret));
}

export function holdsRecoveryCode({ profile }: Account, secret: string): boolean {
  return profile.recoveryHashes.includes(sha256Hex(secret));
}

/** Gives the player left behind. A repeat may come with the new cookie, and so no longer know who that was. */
export function addToken(
  account: Account,
  secret: string,
  left: LeftPlayer | null,
): Result<LeftPlayer | null> {
  const tokenHash = sha256Hex(secret);
  account.saveProfile({
    tokenHashes: withHashOf(secret, account.profile.tokenHashes),
    ...(left && { lastSwitch: { tokenHash, left } }),
  });
  const { lastSwitch } = account.profile;
  return ok(lastSwitch?.tokenHash === tokenHash ? lastSwitch.left : null);
}

/** Leaves every other code and device working. */
export function addRecoveryCode(account: Account, secret: string): Result<null> {
  account.saveProfile({ recoveryHashes: withHashOf(secret, account.profile.recoveryHashes) });
  return ok(null);
}

/** Afterwards only this device's token and the new code work. Gives the player's id. */
export function replaceRecoveryCode(
  account: Account,
  tokenSecret: string,
  codeSecret: string,
): Result<string> {
  // A repeat must not sign out a device that has used the code since.
  if (holdsRecoveryCode(account, codeSecret)) return ok(account.profile.id);
  account.saveProfile({ tokenHashes: [sha256Hex(tokenSecret)], recoveryHashes: [sha256Hex(codeSecret)] });
  return ok(account.profile.id);
}

/** How long messages in storage from a newer release wait for that release to come back. */
const ROLLBACK_RETRY_MS = 60 * 60_000;

/** How often the runtime retries an alarm that fails, before it gives it up for good. */
const RUNTIME_RETRIES = 6;

/** JSON text, unless it says otherwise. */
export type Reply<Value = string> = Promise<Result<Value>>;
type Work<Value> = (account: Account) => Result<Value> | Reply<Value>;

/** The life of a player's account, from its making to its wiping, and who may reach it in between. */
export class AccountDoor extends Rewindable<PlayerEnv> {
  private account: Account | null = null;

  /** The only call that gives an object any storage. */
  create({ id, secret }: Key, bot: boolean): Reply<null> {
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

  async deleteMe(secret: string): Reply<null> {
    const { storage } = this.ctx;
    const deleted = await this.signedIn(secret, async (account) => {
      const { tokenHashes } = account.profile;
      deleteMe(account);
      await writeReceipt(storage, tokenHashes);
      return ok(null);
    });
    return deleted === NOT_SIGNED_IN && (await isOnReceipt(storage, secret)) ? ok(null) : deleted;
  }

  override async alarm({ retryCount = 0 }: Partial<AlarmInvocationInfo> = {}): Promise<void> {
    // A fault may be one that cannot be caught, such as running out of time, so the last retry only books another round.
    if (retryCount >= RUNTIME_RETRIES) return this.ctx.storage.setAlarm(Date.now() + DAY_MS);
    const delivered = await this.open(NOT_SIGNED_IN, (account) => this.deliverOrWipe(account));
    if (delivered === NOT_SIGNED_IN) await wipe(this.ctx.storage);
    if (delivered === NEWER_STORAGE) await this.ctx.storage.setAlarm(Date.now() + ROLLBACK_RETRY_MS);
  }

  /** For anyone at all. */
  protected async open<Value>(ifUnused: Refused, work: Work<Value>): Reply<Value> {
    if (!this.account) {
      const { storage } = this.ctx;
      const version = storageVersion(storage.sql);
      if (version === 0) return ifUnused;
      if (version !== MIGRATIONS.length && !migrate(storage, MIGRATIONS)) return NEWER_STORAGE;
      this.account = new Account(storage, this.env, deliver);
    }
    return work(this.account);
  }

  protected signedIn<Value>(secret: string, work: Work<Value>): Reply<Value> {
    return this.open(NOT_SIGNED_IN, (account) =>
      holdsToken(account, secret) ? work(account) : NOT_SIGNED_IN,
    );
  }

  /** Signed in, and counted against the limit on actions. */
  protected paced<Value>(secret: string, work: Work<Value>): Reply<Value> {
    return this.signedIn(secret, (account) => account.meters.actions.refusal() ?? work(account));
  }

  protected holdingCode<Value>(code: string, work: Work<Value>): Reply<Value> {
    return this.open(UNKNOWN_CODE, (account) =>
      holdsRecoveryCode(account, code) ? work(account) : UNKNOWN_CODE,
    );
  }

  private async deliverOrWipe(account: Account): Reply<null> {
    await account.outbox.drain();
    if (this.account !== account) return ok(null);
    if (account.profile.deleted && account.outbox.nextDueAt() === null) {
      this.account = null;
      await wipe(this.ctx.storage);
    } else {
      account.outbox.arm();
    }
    return ok(null);
  }
}
