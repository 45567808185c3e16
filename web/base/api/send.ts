import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { type Context, createContext } from "preact";
import type { Action as GameAction } from "../../../shared/game/schema.ts";

/**
 * Sends an action and gives its events once the new view is in place. It gives null when nothing was done: the
 * server refused, which the player has been told, or an action that leaves this screen was still on its way.
 */
export type Send<Action, Event = unknown> = (action: Action) => Promise<Event[] | null>;

/** The actions that have yet to be answered, oldest first. A screen shows at once whatever of them is no secret. */
export const unanswered: Signal<readonly GameAction[]> = signal([]);

/** True while an action is on its way. */
export const sending: ReadonlySignal<boolean> = computed(() => unanswered.value.length > 0);

/** True inside a week that is being watched rather than played. */
export const Watching: Context<boolean> = createContext(false);
