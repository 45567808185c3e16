import type { VNode } from "preact";
import type { Fetched } from "../api/client.ts";
import { Loading, Problem } from "./waiting.tsx";

/** Draws what was fetched, or the wait for it, or why it did not come. */
export function Reply<Value>({
  to,
  children,
}: {
  to: Fetched<Value>;
  children: (value: Value) => VNode;
}): VNode {
  const { result, reload } = to;
  if (!result) return <Loading />;
  return result.ok ? children(result.value) : <Problem message={result.error.message} onRetry={reload} />;
}
