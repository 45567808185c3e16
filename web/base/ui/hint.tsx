import type { ComponentChildren, VNode } from "preact";
import { useContext, useEffect } from "preact/hooks";
import { Watching } from "../api/send.ts";
import { remembered } from "../remembered.ts";
import { IconButton } from "./button.tsx";

const seen = remembered<string[]>("hints", []);

export function hasSeenHint(id: string): boolean {
  return seen.value.includes(id);
}

function retireHint(id: string): void {
  if (!hasSeenHint(id)) seen.value = [...seen.value, id];
}

export function restoreHints(): void {
  seen.value = [];
}

/** Shown once: it retires when dismissed, or when the player moves on from the place that showed it. */
export function Hint({ id, children }: { id: string; children: ComponentChildren }): VNode | null {
  const watching = useContext(Watching);
  useEffect(() => (watching ? undefined : () => retireHint(id)), [id]);
  if (watching || hasSeenHint(id)) return null;
  return (
    <div class="hint" role="note">
      <p>{children}</p>
      <IconButton icon="close" label="Dismiss hint" onClick={() => retireHint(id)} />
    </div>
  );
}
