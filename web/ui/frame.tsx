import { signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./button.tsx";
import { Menu } from "./menu.tsx";

/** Outlives any one frame, so that a menu opened while a page loads stays open when the page arrives. */
const menuOpen = signal(false);

function showMenu(isOpen: boolean): void {
  menuOpen.value = isOpen;
}

interface FrameProps {
  /** For the browser's tab and history. */
  title: string;
  /** Shown in the bar in place of the game's name. */
  top?: ComponentChildren;
  /** A phone's column, a desktop's width, or edge to edge. */
  width?: "column" | "wide" | "bleed";
  /** Dark in either theme. */
  night?: boolean;
  /** When this changes the player is on a new screen: the page scrolls up and focus moves to its start. */
  screen?: string;
  children: ComponentChildren;
}

export function Frame({ title, top, width = "column", night, screen = title, children }: FrameProps): VNode {
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    document.title = `${title} · Second Wind`;
  }, [title]);
  useLayoutEffect(() => {
    scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }, [screen]);
  return (
    <div class={night ? "frame night" : "frame"}>
      <header class="top">
        <IconButton icon="menu" label="Menu" onClick={() => showMenu(true)} />
        {top ?? (
          <a class="wordmark" href="/">
            Second Wind
          </a>
        )}
      </header>
      <main ref={main} class={width} tabIndex={-1} aria-label={title}>
        {children}
      </main>
      {menuOpen.value && <Menu onClose={() => showMenu(false)} />}
    </div>
  );
}
