import type { Refused } from "../shared/core/result.ts";
import { refuse } from "../shared/core/result.ts";

/** What `second-wind serve` lends the Worker. Cloudflare binds none of it, and has no need to. */
export interface HasHost {
  /** Threads for slow jobs, and how much room the disk has. */
  HOST?: Fetcher;
  /** The folders in which each object that has ever been called has a file. */
  PLAYER_FILES?: Fetcher;
  CREW_FILES?: Fetcher;
  DAY_FILES?: Fetcher;
}

export const STORAGE_FULL: Refused = refuse(
  "storage-full",
  "The server has run out of room, so that was not saved. All that came before it is safe.",
);

/** About what SQLite needs to fold a log back into its database. */
const LEAST_FREE_BYTES = 4 * 1024 * 1024;

export async function isDiskFull({ HOST }: HasHost): Promise<boolean> {
  return (
    HOST !== undefined &&
    (await (await HOST.fetch("http://host/free-bytes")).json<number>()) < LEAST_FREE_BYTES
  );
}

/** Cloudflare names the cause when an object or D1 is at its limit. A full disk fails in many ways. */
export async function isOutOfRoom(env: HasHost, error: Error): Promise<boolean> {
  return /SQLITE_FULL|maximum DB size/.test(error.message) || isDiskFull(env);
}

/**
 * Locally, merely calling an object makes it a file, so a name that a stranger has sent is looked for first. On
 * Cloudflare an object that stores nothing leaves nothing.
 */
export async function mayExist(
  env: HasHost,
  kind: "Player" | "Crew" | "Day",
  id: DurableObjectId,
): Promise<boolean> {
  const files = { Player: env.PLAYER_FILES, Crew: env.CREW_FILES, Day: env.DAY_FILES }[kind];
  return !files || (await files.fetch(`http://files/${id}.sqlite`, { method: "HEAD" })).ok;
}
