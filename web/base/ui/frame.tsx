import { signal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { IconButton } from "./button.tsx";
import { Choice } from "./choice.tsx";
import { Dialog } from "./dialog.tsx";
import { muted } from "./sound.ts";
import { type Theme, theme } from "./theme.ts";

export interface PageProps {
  /** The path's `:name` parts, decoded. */
  params: Record<string, string>;
  query: Record<string, string>;
}

/** Filled by the app as it starts, so that the menu need not import the pages that show it. */
export const menuLinks: { label: string; href: string }[] = [];

const SOUND = [
  { value: false, label: "On" },
  { value: true, label: "Muted" },
];

const THEMES: { value: Theme; label: string }[] = [
  { value: "auto", label: "Auto" },
  { value: "light", label: "Light" },
  { value: "dark", label: "Dark" },
];

export function Menu({ onClose }: { onClose: () => void }): VNode {
  return (
    <Dialog title="Second Wind" onClose={onClose}>
      <nav aria-label="Pages">
        <ul class="menu plain">
          {menuLinks.map(({ label, href }) => (
            <li key={href}>
              <a
                class="card display"
                href={href}
                aria-current={href === location.pathname ? "page" : undefined}
                onClick={onClose}
              >
                {label}
              </a>
            </li>
          ))}
        </ul>
      </nav>
      <Choice
        label="Sound"
        showLabel
        options={SOUND}
        value={muted.value}
        onChange={(value) => {
          muted.value = value;
        }}
      />
      <Choice
        label="Theme"
        showLabel
        options={THEMES}
        value={theme.value}
        onChange={(value) => {
          theme.value = value;
        }}
      />
    </Dialog>
  );
}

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
