import type { ComponentType, FunctionComponent, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { recall, remember } from "./remembered.ts";
import { Loading, Problem } from "./waiting.tsx";

const RELOAD_GAP_MS = 60_000;

/** A deploy removes the old build's files, and a reload fetches the new ones. False if that was just tried. */
function reloadOnce(): boolean {
  const now = Date.now();
  if (!navigator.onLine || now - recall("reloaded", 0) < RELOAD_GAP_MS) return false;
  remember("reloaded", now);
  // Without storage nothing would stop the reloads.
  if (recall("reloaded", 0) !== now) return false;
  location.reload();
  return true;
}

export type Lazy<Props> = FunctionComponent<Props> & { preload: () => void };

/** A component whose code is fetched when it is first shown, or ahead of that by `preload`. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  wrap: (standIn: VNode) => VNode = (standIn) => standIn,
): Lazy<Props> {
  let Loaded: ComponentType<Props> | undefined;
  const fetchCode = async (): Promise<void> => {
    Loaded = await load();
  };
  function Deferred(props: Props): VNode {
    const [state, setState] = useState<"waiting" | "ready" | "failed">("waiting");
    useEffect(() => {
      fetchCode().then(
        () => setState("ready"),
        () => reloadOnce() || setState("failed"),
      );
    }, []);
    if (Loaded) return <Loaded {...props} />;
    if (state === "waiting") return wrap(<Loading />);
    const message = "This part of the game didn't arrive. Your progress is safe.";
    return wrap(<Problem message={message} onRetry={() => location.reload()} />);
  }
  // A failed preload is met again, and handled, when the component is shown.
  return Object.assign(Deferred, { preload: () => void fetchCode().catch(() => {}) });
}
