import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Result } from "../../../shared/core/result.ts";
import type { Fetched } from "../api/client.ts";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";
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

export interface Request {
  busy: boolean;
  /** The last refusal, ready to draw. */
  fault: VNode | null;
  make: <Value>(call: () => Promise<Result<Value>>, then: (value: Value) => void) => Promise<void>;
}

/** One call at a time from a form, whose refusal stays beside what was typed. */
export function useRequest(): Request {
  const [busy, setBusy] = useState(false);
  const [message, setMessage] = useState("");
  const make: Request["make"] = async (call, then) => {
    if (busy) return;
    setBusy(true);
    setMessage("");
    const reply = await call();
    setBusy(false);
    if (reply.ok) then(reply.value);
    else setMessage(reply.error.message);
  };
  const fault = message ? (
    <p class="bad" role="alert">
      {message}
    </p>
  ) : null;
  return { busy, fault, make };
}

interface ConfirmProps<Value> {
  title: string;
  /** The label of the button that goes ahead. */
  deed: string;
  call: () => Promise<Result<Value>>;
  onDone: (value: Value) => void;
  onClose: () => void;
  children: ComponentChildren;
}

/** Asks before something that cannot be taken back. */
export function Confirm<Value>({ title, deed, call, onDone, onClose, children }: ConfirmProps<Value>): VNode {
  const { busy, fault, make } = useRequest();
  return (
    <Dialog title={title} onClose={onClose}>
      <p>{children}</p>
      {fault}
      <Button kind="danger" aria-disabled={busy} onClick={() => make(call, onDone)}>
        {deed}
      </Button>
      <Button onClick={onClose}>Never mind</Button>
    </Dialog>
  );
}
