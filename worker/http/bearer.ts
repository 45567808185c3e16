import { sha256Bytes } from "../../shared/core/hash.ts";

/** Hashing first gives the comparison equal lengths, so its timing tells nothing of the token. */
export function isSameToken(given: string, wanted: string): boolean {
  return crypto.subtle.timingSafeEqual(sha256Bytes(given), sha256Bytes(wanted));
}
