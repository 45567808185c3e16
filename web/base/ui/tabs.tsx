import "./tabs.css";
import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";

interface TabsProps<Value> {
  label: string;
  tabs: readonly { value: Value; label: ComponentChildren }[];
  value: Value;
  onChange: (value: Value) => void;
  /** The chosen tab's panel. */
  children: ComponentChildren;
}

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

export function Tabs<Value extends string>({
  label,
  tabs,
  value,
  onChange,
  children,
}: TabsProps<Value>): VNode {
  const id = useId();
  const step = (event: KeyboardEvent): void => {
    const by = STEPS[event.key];
    const next = by && tabs.at((tabs.findIndex((tab) => tab.value === value) + by) % tabs.length);
    if (!next) return;
    onChange(next.value);
    document.getElementById(id + next.value)?.focus();
  };
  return (
    <>
      <div class="tabs" role="tablist" aria-label={label} onKeyDown={step}>
        {tabs.map((tab) => (
          <button
            key={tab.value}
            id={id + tab.value}
            type="button"
            role="tab"
            aria-selected={tab.value === value}
            tabIndex={tab.value === value ? 0 : -1}
            onClick={() => onChange(tab.value)}
          >
            {tab.label}
          </button>
        ))}
      </div>
      <div class="stack" role="tabpanel" aria-labelledby={id + value}>
        {children}
      </div>
    </>
  );
}
