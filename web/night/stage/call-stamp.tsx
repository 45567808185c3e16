import type { VNode } from "preact";
import type { Action } from "../../../shared/game/schema.ts";
import { unanswered } from "../../base/api/send.ts";

const STAMPS: Partial<Record<Action["type"], string>> = {
  "lock-in": "Locked in",
  lull: "Hold on",
  stay: "One more",
  bank: "Knocked off",
  next: "Filed",
};

/** What the storm will do is the server's secret, so until it says, the player's own call is stamped across the yard. */
export function CallStamp(): VNode | null {
  const last = unanswered.value.at(-1);
  const words = last && STAMPS[last.type];
  return words ? (
    <p class="stamp stage-call night" aria-hidden="true">
      {words}
    </p>
  ) : null;
}
