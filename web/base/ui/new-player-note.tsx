import type { VNode } from "preact";
import { recoverPath } from "../api/changing-player.ts";

/** A chat app opens links in a browser of its own, which has none of the usual one's cookies. */
export function NewPlayerNote({ children }: { children: string }): VNode {
  return (
    <p class="card small">
      <b>{children}</b> Played before? Open this link in your usual browser, or{" "}
      <a href={recoverPath()}>use your recovery code</a>.
    </p>
  );
}
