import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Announcer, announce, openDialogs } from "./announce.tsx";
import { IconButton } from "./button.tsx";

import { markFocus } from "./focus.ts";
import { TapCovers } from "./tap-guard.tsx";

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** Open for as long as it is rendered. On a phone it rises from the bottom. */
export function Dialog({ title, onClose, children }: DialogProps): VNode {
  const id = useId();
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const backToOpener = markFocus();
    const dialog = element.current;
    dialog?.showModal();
    announce("");
    openDialogs.value++;
    return () => {
      openDialogs.value--;
      dialog?.close();
      backToOpener();
    };
  }, []);
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the click is on the backdrop; Escape is its key.
    <dialog
      ref={element}
      aria-labelledby={id}
      onCancel={onClose}
      onClick={(event) => event.target === element.current && onClose()}
    >
      <div class="stack">
        <div class="dialog-title">
          <h2 id={id}>{title}</h2>
          <IconButton icon="close" label="Close" onClick={onClose} />
        </div>
        {children}
      </div>
      <Announcer inDialog />
      <TapCovers />
    </dialog>
  );
}
