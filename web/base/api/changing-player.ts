import { remember } from "../remembered.ts";
import { KNOWN_PLAYER, player, UNFINISHED_DAILY } from "./player.ts";

/** For a device that has chosen to stop being its player. */
export function forgetPlayer(): void {
  Object.assign(player, { id: null, madeAt: null });
  for (const key of [KNOWN_PLAYER, UNFINISHED_DAILY]) remember(key, null);
}

const RETURN = "#return=";

/** The recovery page, told to lead back here. An invite is a secret, so the way back goes after the #. */
export function recoverPath(): string {
  return `/recover${RETURN}${location.pathname}${location.search}${location.hash}`;
}

/** The page that sent the player to use a code, if one did. It is never another site's. */
export function returnPath(): string | null {
  if (!location.hash.startsWith(RETURN)) return null;
  const path = location.hash.slice(RETURN.length);
  return /^\/(\w|$)/.test(path) ? path : "/";
}
