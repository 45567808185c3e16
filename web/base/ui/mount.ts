import { options, render, type VNode } from "preact";
import { watchFocus } from "./focus.ts";
import { mendTranslated } from "./translation.ts";

/** Draws the app, and after every render sees to the text and the focus, so that no screen has to. */
export function mount(app: VNode, root: HTMLElement): void {
  const rescueFocus = watchFocus();
  options.debounceRendering = (renderQueued) =>
    queueMicrotask(() => {
      renderQueued();
      mendTranslated(root);
      rescueFocus();
    });
  render(app, root);
  mendTranslated(root);
}
