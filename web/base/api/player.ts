import { type Signal, signal } from "@preact/signals";

/** Who this page takes its player to be. The cookie is out of a script's sight, so only the server can tell. */
export const player: {
  /** Null until the server has said. */
  id: string | null;
  /** The path at which they were made, if that was since this page loaded. */
  madeAt: string | null;
} = { id: null, madeAt: null };

/** Why the game cannot go on as its player. While this is set, a screen that says so stands in for every page. */
export const lockout: Signal<"signed-out" | "no-cookies" | null> = signal(null);

/** The key under which storage has the last player whose cookie was seen to work. */
export const KNOWN_PLAYER = "player";
export const UNFINISHED_DAILY = "unfinished-daily";
