import { useEffect, useRef, useState } from "preact/hooks";
import type { ReplayStep, ReplaySteps } from "../../shared/api/runs.ts";
import type { Refusal, Result } from "../../shared/core/result.ts";
import { api, ask } from "../api/client.ts";

const PAGE_STEPS = 20;

interface Shown {
  /** The step asked for, or the one before it while that is on its way. */
  step: ReplayStep | null;
  problem: Refusal | null;
}

/** Fetches a replay's steps a page at a time, staying a few steps ahead. */
export function useStep(replayId: string, index: number, total: number): Shown {
  const pages = useRef(new Map<number, Promise<Result<ReplaySteps>>>()).current;
  const [shown, setShown] = useState<Shown>({ step: null, problem: null });
  const pageWith = (step: number): Promise<Result<ReplaySteps>> => {
    const from = step - (step % PAGE_STEPS);
    const page =
      pages.get(from) ??
      ask(api.replays[":id"].steps.$get, { param: { id: replayId }, query: { from, limit: PAGE_STEPS } });
    pages.set(from, page);
    return page;
  };
  useEffect(() => {
    let wanted = true;
    void pageWith(index).then((page) => {
      if (!page.ok) pages.clear();
      if (!wanted) return;
      const step = page.ok ? (page.value.steps[index - page.value.from] ?? null) : null;
      setShown({ step, problem: page.ok ? null : page.error });
    });
    void pageWith(Math.min(total - 1, index + 3));
    return () => {
      wanted = false;
    };
  }, [index]);
  return shown;
}
