import { sha256Hex } from "../../shared/core/hash.ts";
import { ok, type Refused, type Result, refuse } from "../../shared/core/result.ts";
import type { Account } from "./account.ts";

// Tokens and recovery codes. Only the hashes of their secrets are stored.

export const NOT_SIGNED_IN: Refused = refuse("not-signed-in", "This device is not signed in to a player.");
export const UNKNOWN_CODE: Refused = refuse("unknown-code", "That code is mistyped, or has been replaced.");

/** Of each kind. Past this, the oldest stops working. */
const MOST_KEYS = 20;

function withHashOf(secret: string, hashes: readonly string[]): string[] {
  return [...hashes, sha256Hex(secret)].slice(-MOST_KEYS);
}

export function holdsToken({ profile }: Account, secret: string): boolean {
  return profile.tokenHashes.includes(sha256Hex(secret));
}

export function holdsRecoveryCode({ profile }: Account, secret: string): boolean {
  return profile.recoveryHashes.includes(sha256Hex(secret));
}

export function addToken(account: Account, secret: string): Result<null> {
  account.saveProfile({ tokenHashes: withHashOf(secret, account.profile.tokenHashes) });
  return ok(null);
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
  account.saveProfile({ tokenHashes: [sha256Hex(tokenSecret)], recoveryHashes: [sha256Hex(codeSecret)] });
  return ok(account.profile.id);
}
