import { type Signal, signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { PREFER_LEAN, runAfter } from "../../../shared/api/lean.ts";
import type { StartRequest } from "../../../shared/api/runs.ts";
import type { Refusal, Result } from "../../../shared/core/result.ts";
import type { Action, GameEvent, Run } from "../../../shared/game/schema.ts";
import { api, askAsPlayer } from "../../base/api/client.ts";
import { noteStep } from "../../base/api/events.ts";
import { useOnReturn } from "../../base/api/on-return.ts";
import { type Send, sending, unanswered } from "../../base/api/send.ts";
import { toast } from "../../base/ui/announce.tsx";
import { play } from "../../base/ui/sound.ts";

/** While one of these is on its way the screen still holds good, so another tap on it waits its turn. */
const KEEP_THE_SCREEN: readonly Action["type"][] = ["pull", "inspect", "look-up", "bag-record", "play-track"];

function readRun(id: string): Promise<Result<Run>> {
  return askAsPlayer(api.runs[":id"].$get, { param: { id } });
}

/** The browser's copy of one run. The server's is the truth, and this one only ever moves forward. */
class RunStore {
  readonly run: Signal<Run | null> = signal(null);
  readonly problem: Signal<Refusal | null> = signal(null);
  private last: Promise<GameEvent[] | null> = Promise.resolve(null);

  constructor(private readonly request: StartRequest) {}

  readonly start = async (): Promise<void> => {
    this.problem.value = null;
    const kept = await this.keptPractice();
    const reply = kept?.ok
      ? kept
      : await askAsPlayer(api.runs.$post, { json: { ...this.request, deferStart: true } });
    if (!reply.ok) {
      this.problem.value = reply.error;
      return;
    }
    this.run.value = reply.value;
    if (this.request.mode === "practice")
      history.replaceState({ ...history.state, [this.key]: reply.value.runId }, "");
  };

  readonly catchUp = async (): Promise<void> => {
    const run = this.run.peek();
    const reply = run && (await readRun(run.runId));
    if (reply?.ok) this.accept(reply.value);
  };

  readonly send: Send<Action, GameEvent> = async (action) => {
    const ahead = unanswered.peek();
    const mayFollow = (other: Action): boolean =>
      KEEP_THE_SCREEN.includes(other.type) && JSON.stringify(other) !== JSON.stringify(action);
    if (!ahead.every(mayFollow)) return null;
    unanswered.value = [...ahead, action];
    // It was chosen in the belief that those ahead would be done.
    this.last = ahead.length > 0 ? this.last.then((done) => done && this.post(action)) : this.post(action);
    try {
      return await this.last;
    } finally {
      unanswered.value = unanswered.peek().filter((other) => other !== action);
    }
  };

  private async post(action: Action): Promise<GameEvent[] | null> {
    const run = this.run.peek();
    if (!run) return null;
    // The revision makes a repeat harmless: the server applies it once, and answers both.
    const parts = { param: { id: run.runId }, json: { revision: run.revision, action } };
    const reply = await askAsPlayer(api.runs[":id"].actions.$post, parts, PREFER_LEAN);
    if (!reply.ok) {
      await this.recover(reply.error);
      return null;
    }
    const next = runAfter(this.run.peek(), reply.value);
    if (next) this.accept(next);
    else await this.catchUp();
    if (action.type === "pull") noteStep("pull");
    if (action.type === "lock-in") noteStep("storm");
    if (this.run.peek()?.finished) noteStep("result");
    return reply.value.events ?? [];
  }

  private get key(): string {
    return JSON.stringify(this.request);
  }

  /** Asking for a finished practice starts another, so a reload or Back goes by the run in the history's entry. */
  private keptPractice(): Promise<Result<Run>> | null {
    const runId: string | undefined = history.state?.[this.key];
    return runId ? readRun(runId) : null;
  }

  private accept(next: Run): void {
    const run = this.run.peek();
    if (
      !run ||
      next.revision > run.revision ||
      (next.revision === run.revision && next.closed !== run.closed)
    )
      this.run.value = next;
  }

  private async recover(error: Refusal): Promise<void> {
    if (error.code === "stale-revision" || error.code === "run-finished") {
      await this.catchUp();
      toast("You'd moved on in another tab. This one has caught up.");
    } else if (error.code === "run-not-found") {
      this.problem.value = error;
      this.run.value = null;
    } else {
      play("refuse");
      toast(error.message);
    }
  }
}

/** Lets the next load of this page start a new practice. */
export function forgetPractice(): void {
  history.replaceState(null, "");
}

export interface RunHandle {
  /** Null while it loads, and if there is a problem. */
  run: Run | null;
  problem: Refusal | null;
  send: Send<Action, GameEvent>;
  retry: () => void;
}

/** Starts or resumes a run, and keeps up with what other tabs do to it. */
export function useRun(request: StartRequest): RunHandle {
  const store = useMemo(() => new RunStore(request), [JSON.stringify(request)]);
  useEffect(() => void store.start(), [store]);
  useOnReturn(() => sending.peek() || store.catchUp());
  return { run: store.run.value, problem: store.problem.value, send: store.send, retry: store.start };
}
