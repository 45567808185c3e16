import "./night.css";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface StageProps {
  /** On a phone, this sets how much height the yard leaves for what is under it. */
  kind: "paper" | "rig" | "show" | "lull";
  picture: ComponentChildren;
  children: ComponentChildren;
}

/** The yard over its controls, or beside them on a wide screen. */
export function Stage({ kind, picture, children }: StageProps): VNode {
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    panel.current?.closest("main")?.focus({ preventScroll: true });
  }, []);
  return (
    <div class={`stage for-${kind}`}>
      <div class="stage-picture">{picture}</div>
      <div ref={panel} class="stage-panel">
        {children}
      </div>
    </div>
  );
}
