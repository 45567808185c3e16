import type { ClientRequestOptions } from "hono/client";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Result } from "../../shared/core/result.ts";
import { Loading } from "../base/ui/waiting.tsx";
import type { Filter } from "./filters.tsx";
import { asOperator } from "./report.ts";

const LIVE_EVERY_MS = 30_000;

/** What every view is given. */
export interface ViewProps {
  token: string;
  /** Rises with each press of Refresh. */
  turn: number;
  /** The server's UTC day. */
  today: number;
  filter: Filter;
  onFilter: (filter: Filter) => void;
}

export interface Reading<Value> {
  result: Result<Value> | null;
  /** The last result stays up, dimmed, while that of another question is on its way. */
  busy: boolean;
}

/** Reads again whenever the token or `asked` changes. A live one also does so twice a minute, while it is in sight. */
export function useReading<Value>(
  token: string,
  asked: unknown[],
  read: (options: ClientRequestOptions) => Promise<Result<Value>>,
  { live = false }: { live?: boolean } = {},
): Reading<Value> {
  const [answer, setAnswer] = useState<{ question: string; result: Result<Value> } | null>(null);
  const question = JSON.stringify([token, asked]);
  useEffect(() => {
    if (!token) return setAnswer(null);
    let wanted = true;
    const ask = (): void =>
      void asOperator(token, read).then((result) => wanted && setAnswer({ question, result }));
    ask();
    const timer = live ? setInterval(() => document.hidden || ask(), LIVE_EVERY_MS) : undefined;
    return () => {
      wanted = false;
      clearInterval(timer);
    };
  }, [question]);
  return { result: answer?.result ?? null, busy: answer?.question !== question };
}

interface ShownProps<Value> {
  reading: Reading<Value>;
  children: (value: Value) => ComponentChildren;
}

export function Shown<Value>({ reading: { result, busy }, children }: ShownProps<Value>): VNode {
  if (!result) return <Loading>Adding up…</Loading>;
  return result.ok ? (
    <div class="dashboard-report stack" aria-busy={busy}>
      {children(result.value)}
    </div>
  ) : (
    <p class="dashboard-notice bad" role="alert">
      {result.error.message}
    </p>
  );
}
