import type { ComponentChildren, ComponentType, FunctionComponent, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { recall, remember } from "../remembered.ts";
import { Button } from "./button.tsx";

export function Loading({ children = "Loading…" }: { children?: ComponentChildren }): VNode {
  return (
    <div class="waiting stack" role="status">
      <svg class="spinner" viewBox="10 12 48 40" aria-hidden="true">
        <path d="M13 15Q30 27 50 21Q46 32 54 43Q37 37 23 48Q25 29 13 15Z" />
      </svg>
      <p class="soft">{children}</p>
    </div>
  );
}

interface ProblemProps {
  title?: string;
  message: string;
  onRetry?: () => void;
  /** Other ways out. */
  children?: ComponentChildren;
}

export function Problem({ title = "That didn't hold", message, onRetry, children }: ProblemProps): VNode {
  return (
    <div class="waiting stack" role="alert">
      <h1>{title}</h1>
      <p>{message}</p>
      {onRetry && <Button onClick={onRetry}>Try again</Button>}
      {children}
    </div>
  );
}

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

export type Lazy<Props> = FunctionComponent<Props> & { preload: () => Promise<void> };

/** A component whose code is fetched when it is first shown, or ahead of that by `preload`. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  wrap: (standIn: VNode) => VNode | null = (standIn) => standIn,
): Lazy<Props> {
  let Loaded: ComponentType<Props> | undefined;
  const fetchCode = async (): Promise<void> => {
    Loaded = await load();
  };
  function Deferred(props: Props): VNode | null {
    const [state, setState] = useState<"waiting" | "ready" | "failed">("waiting");
    useEffect(() => {
      fetchCode().then(
        () => setState("ready"),
        () => {
          // A browser does not ask again for a script that failed, until the page is loaded afresh.
          addEventListener("online", reloadOnce, { once: true });
          if (!reloadOnce()) setState("failed");
        },
      );
    }, []);
    if (Loaded) return <Loaded {...props} />;
    if (state === "waiting") return wrap(<Loading />);
    const message = "This part of the game didn't arrive. Your progress is safe.";
    return wrap(<Problem message={message} onRetry={() => location.reload()} />);
  }
  // A failed preload is met again, and handled, when the component is shown.
  return Object.assign(Deferred, { preload: () => fetchCode().catch(() => {}) });
}
