import type { VNode } from "preact";
import { Choice } from "./choice.tsx";
import { Dialog } from "./dialog.tsx";
import { menuLinks } from "./pages.ts";
import { muted } from "./sound.ts";
import { type Theme, theme } from "./theme.ts";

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
