import { sha256Hex } from "../../shared/core/hash.ts";

// A deleted player's object keeps the hashes of their last tokens for a day, and nothing else. Without them a
// deletion that is sent again could not be told from one by a device that was only signed out.

const KEY = "receipt";
export const RECEIPT_SECONDS: number = 24 * 60 * 60;

interface Receipt {
  tokenHashes: string[];
  /** By the real clock, which alarms run on. */
  untilMs: number;
}

export function writeReceipt(storage: DurableObjectStorage, tokenHashes: string[]): Promise<void> {
  return storage.put<Receipt>(KEY, { tokenHashes, untilMs: Date.now() + RECEIPT_SECONDS * 1000 });
}

export async function isOnReceipt(storage: DurableObjectStorage, secret: string): Promise<boolean> {
  return (await storage.get<Receipt>(KEY))?.tokenHashes.includes(sha256Hex(secret)) ?? false;
}

/** Empties the object, but for a receipt that is still in date. The alarm comes back for that. */
export async function wipe(storage: DurableObjectStorage): Promise<void> {
  const receipt = await storage.get<Receipt>(KEY);
  await storage.deleteAll();
  if (receipt && receipt.untilMs > Date.now()) {
    await Promise.all([storage.put(KEY, receipt), storage.setAlarm(receipt.untilMs)]);
  }
}
