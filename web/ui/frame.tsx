import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { IconButton } from "./button.tsx";
import { Menu } from "./menu.tsx";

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
  const [menuOpen, setMenuOpen] = useState(false);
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
        <IconButton icon="menu" label="Menu" onClick={() => setMenuOpen(true)} />
        {top ?? (
          <a class="wordmark" href="/">
            Second Wind
          </a>
        )}
      </header>
      <main ref={main} class={width} tabIndex={-1} aria-label={title}>
        {children}
      </main>
      {menuOpen && <Menu onClose={() => setMenuOpen(false)} />}
    </div>
  );
}
