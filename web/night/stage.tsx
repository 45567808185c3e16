import "./night.css";
import type { ComponentChildren, VNode } from "preact";

interface StageProps {
  /** On a phone, paperwork gets a strip of the yard and everything else gets as much as will fit. */
  banner?: boolean;
  picture: ComponentChildren;
  children: ComponentChildren;
}

/** The yard over its controls, or beside them on a wide screen. */
export function Stage({ banner, picture, children }: StageProps): VNode {
  return (
    <div class={banner ? "stage banner" : "stage"}>
      <div class="stage-picture">{picture}</div>
      <div class="stage-panel">{children}</div>
    </div>
  );
}
