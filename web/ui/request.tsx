import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Result } from "../../shared/core/result.ts";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";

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
