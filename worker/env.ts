import type { PlayerEnv } from "./player/account.ts";
import type { Player } from "./player/player.ts";

/** The bindings in wrangler.toml. Each object names only those beneath it, so that none knows its callers. */
export interface Env extends PlayerEnv {
  PLAYER: DurableObjectNamespace<Player>;
  SIGN_IN_LIMIT: RateLimit;
  /** Optional, since a set-up written for release 1.0.0 binds none. */
  NEW_PAR_LIMIT?: RateLimit;
  /** Behind Pages, the Worker has no files. */
  ASSETS?: Fetcher;
}

export interface AppEnv {
  Bindings: Env;
  Variables: { requestId: string };
}
