import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { toast } from "../ui/announce.tsx";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";

/** False if the browser would neither share nor copy, as on plain http. */
async function share(text: string): Promise<boolean> {
  try {
    if (navigator.share) {
      await navigator.share({ text });
    } else {
      await navigator.clipboard.writeText(text);
      toast("Copied. Paste it anywhere.");
    }
    return true;
  } catch (error) {
    // Closing the share sheet is a change of mind.
    return error instanceof DOMException && error.name === "AbortError";
  }
}

export function ShareButton({ text }: { text: string }): VNode {
  const [byHand, setByHand] = useState(false);
  return (
    <>
      <Button kind="primary" onClick={async () => setByHand(!(await share(text)))}>
        Share
      </Button>
      {byHand && (
        <Dialog title="Share" onClose={() => setByHand(false)}>
          <label class="field">
            Copy this, and paste it anywhere.
            <textarea readOnly rows={8} value={text} onFocus={(event) => event.currentTarget.select()} />
          </label>
        </Dialog>
      )}
    </>
  );
}
