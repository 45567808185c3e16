import type { ComponentChildren, VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { noteSent } from "../api/events.ts";
import { toast } from "./announce.tsx";
import { Button } from "./button.tsx";
import { Dialog } from "./dialog.tsx";

/** True once the sheet has had its turn. Closing it is an answer, not a fault. */
async function offerSheet(text: string): Promise<boolean> {
  try {
    await navigator.share({ text });
    noteSent(text);
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError";
  }
}

async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    toast("Copied. Paste it anywhere.");
    return true;
  } catch {
    return false;
  }
}

function CopyBox({ text, onClose }: { text: string; onClose: () => void }): VNode {
  const box = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    box.current?.focus();
    box.current?.select();
  }, []);
  return (
    <Dialog title="Copy this" onClose={onClose}>
      <label class="field">
        This browser won't let us copy it for you. It is selected and ready.
        <textarea ref={box} readOnly rows={text.split("\n").length + 1} value={text} />
      </label>
    </Dialog>
  );
}

interface ShareProps {
  text: string;
  kind?: "primary" | "plain";
  /** For a secret, which should not be offered to every app. */
  copyOnly?: boolean;
  children: ComponentChildren;
}

/** The share sheet, else the clipboard, else a box to copy from. Plain http has only the last. */
export function ShareButton({ text, kind = "plain", copyOnly, children }: ShareProps): VNode {
  const [boxed, setBoxed] = useState(false);
  const hasSheet = !copyOnly && "share" in navigator;
  const share = async (bySheet: boolean): Promise<void> => {
    if (bySheet && (await offerSheet(text))) return;
    if (!copyOnly) noteSent(text);
    setBoxed(!(await copy(text)));
  };
  return (
    <>
      {/* A phone's sheet has a Copy of its own, and a desktop's may not. */}
      {hasSheet && matchMedia("(pointer: fine)").matches && (
        <Button onClick={() => share(false)}>Copy</Button>
      )}
      <Button kind={kind} onClick={() => share(hasSheet)}>
        {children}
      </Button>
      {boxed && <CopyBox text={text} onClose={() => setBoxed(false)} />}
    </>
  );
}
