import type { PlayerEnv } from "./player/account.ts";
import type { Player } from "./player/player.ts";

/** The bindings in wrangler.toml. Each object names only those beneath it, so that none knows its callers. */
export interface Env extends PlayerEnv {
  PLAYER: DurableObjectNamespace<Player>;
  SIGN_IN_LIMIT: RateLimit;
}

export interface AppEnv {
  Bindings: Env;
  Variables: { requestId: string };
}
