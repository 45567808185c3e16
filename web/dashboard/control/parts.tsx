import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { pastedId } from "../../../shared/api/pasted-id.ts";
import { FIRST_DAILY } from "../../../shared/core/calendar.ts";
import type { Result } from "../../../shared/core/result.ts";
import type { Fetched } from "../../base/api/client.ts";
import { toast } from "../../base/ui/announce.tsx";
import { Button } from "../../base/ui/button.tsx";
import { Dialog } from "../../base/ui/dialog.tsx";
import { useRequest } from "../../base/ui/request.tsx";
import { Loading } from "../../base/ui/waiting.tsx";

/** What was fetched, the wait for it, or a line on why it did not come. */
export function Shown<Value>(props: {
  of: Fetched<Value>;
  waiting?: string;
  children: (value: Value) => VNode;
}): VNode {
  const { result, reload } = props.of;
  if (!result) return <Loading>{props.waiting}</Loading>;
  if (result.ok) return props.children(result.value);
  return (
    <div class="card spread">
      <p class="bad" role="alert">
        {result.error.message}
      </p>
      <Button onClick={reload}>Try again</Button>
    </div>
  );
}

interface ActProps {
  /** One word, such as "Void". */
  verb: string;
  /** What it is done to, such as "25 December 2026". */
  subject: string;
  /** Who will read the reason, beside the log. */
  reader?: string | undefined;
  send: (reason: string) => Promise<Result<unknown>>;
  onDone: () => void;
  /** What will happen. */
  children: ComponentChildren;
}

function ActForm({ verb, subject, reader, send, onDone, children }: ActProps): VNode {
  const [reason, setReason] = useState("");
  const { busy, fault, make } = useRequest();
  const submit = (event: Event): void => {
    event.preventDefault();
    void make(() => send(reason), onDone);
  };
  return (
    <form class="stack" onSubmit={submit}>
      <p>
        <b>
          <bdi>{subject}</bdi>.
        </b>{" "}
        {children}
      </p>
      <label class="field">
        Reason, {reader ? `which ${reader} will see` : "for the log"}
        <input required value={reason} onInput={(event) => setReason(event.currentTarget.value)} />
      </label>
      {fault}
      <Button kind="danger" type="submit" aria-disabled={busy}>
        {verb} it
      </Button>
    </form>
  );
}

/** A button for an act, which first says what it will do and asks why. */
export function Act(props: ActProps): VNode {
  const [isAsking, setAsking] = useState(false);
  const done = (): void => {
    setAsking(false);
    toast("Done, and logged.");
    props.onDone();
  };
  return (
    <>
      <Button aria-label={`${props.verb} ${props.subject}`} onClick={() => setAsking(true)}>
        {props.verb}
      </Button>
      {isAsking && (
        <Dialog title={`${props.verb} it?`} onClose={() => setAsking(false)}>
          <ActForm {...props} onDone={done} />
        </Dialog>
      )}
    </>
  );
}

/** Takes an id, or any link that holds one. */
export function LookUp({
  label,
  deed,
  onId,
}: {
  label: string;
  deed: string;
  onId: (id: string) => void;
}): VNode {
  const [typed, setTyped] = useState("");
  const submit = (event: Event): void => {
    event.preventDefault();
    onId(pastedId(typed));
  };
  return (
    <form class="control-fields" onSubmit={submit}>
      <label class="field">
        {label}
        <input
          required
          autocomplete="off"
          pattern=".*\S.*"
          value={typed}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </label>
      <Button type="submit">{deed}</Button>
    </form>
  );
}

export function DateField({
  label,
  value,
  onDate,
}: {
  label: string;
  value: string;
  onDate: (date: string) => void;
}): VNode {
  // A year that is still being typed, such as 0002, is out of range.
  const change = ({ value: date, validity }: HTMLInputElement): void => {
    if (date && validity.valid) onDate(date);
  };
  return (
    <label class="field">
      {label}
      <input
        type="date"
        min={FIRST_DAILY}
        defaultValue={value}
        onChange={(event) => change(event.currentTarget)}
      />
    </label>
  );
}

interface PagerProps {
  /** Of each page so far, but the first. */
  cursors: readonly string[];
  next: string | null;
  onCursors: (cursors: string[]) => void;
}

export function Pager({ cursors, next, onCursors }: PagerProps): VNode {
  return (
    <div class="cluster">
      {cursors.length > 0 && <Button onClick={() => onCursors(cursors.slice(0, -1))}>Previous page</Button>}
      {next !== null && <Button onClick={() => onCursors([...cursors, next])}>Next page</Button>}
    </div>
  );
}
