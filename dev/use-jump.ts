import { useEffect, useRef, useState } from "preact/hooks";
import { remember } from "../web/base/remembered.ts";
import type { Place } from "./jump.ts";
import type { Target } from "./target.ts";
import type { Report } from "./thread.ts";

/** The key under which storage carries a jump's last words across the reload. */
export const LANDED = "jump-landed";

/** A new entry and a whole load, since the page remembers its run and its player, and either may have changed. */
function land(path: string, words: string): void {
  remember(LANDED, words);
  history.pushState(null, "", path);
  location.reload();
}

interface Jumping {
  /** Null unless a jump is under way. It has no path until the bot has a run. */
  progress: Partial<Place> | null;
  problem: string | null;
  start: (target: Target) => void;
  /** Opens the run as far as the bot has played it. */
  stop: () => void;
}

export function useJump(): Jumping {
  const [progress, setProgress] = useState<Jumping["progress"]>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const thread = useRef<Worker | null>(null);
  const mayBeAnother = useRef(false);
  // A jump that failed may still have made a new player, whom the page behind the panel does not know.
  useEffect(() => () => mayBeAnother.current && location.reload(), []);

  const end = (why: string | null): void => {
    thread.current?.terminate();
    setProgress(null);
    setProblem(why);
  };
  const hear = ({ data }: MessageEvent<Report>): void => {
    if ("progress" in data) setProgress(data.progress);
    else if (data.outcome.ok) land(data.outcome.value.path, data.outcome.value.words);
    else end(data.outcome.error.message);
  };
  return {
    progress,
    problem,
    start(target) {
      end(null);
      mayBeAnother.current ||= target.asNewPlayer;
      setProgress({ words: "Dealing…" });
      thread.current = new Worker(new URL("./thread.ts", import.meta.url), { type: "module" });
      thread.current.onmessage = hear;
      thread.current.onerror = () => end("The bot did not load. See the terminal and the browser's console.");
      thread.current.postMessage(target);
    },
    stop() {
      end(null);
      if (progress?.path) land(progress.path, `Stopped. ${progress.words}`);
    },
  };
}
