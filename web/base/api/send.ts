import { type Signal, signal } from "@preact/signals";
import { type Context, createContext } from "preact";

/**
 * Sends an action and gives its events once the new view is in place. It gives null when nothing was done: the
 * server refused, which the player has been told, or another action was still on its way.
 */
export type Send<Action, Event = unknown> = (action: Action) => Promise<Event[] | null>;

/** True while an action is on its way. */
export const sending: Signal<boolean> = signal(false);

/** True inside a week that is being watched rather than played. */
export const Watching: Context<boolean> = createContext(false);
