import type { ComponentChildren, ComponentProps, VNode } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { sending, Watching } from "../api/send.ts";
import { Icon, type IconName } from "./icon.tsx";
import { cover } from "./tap-guard.tsx";

/** A screen has one `primary`, the orange one. */
type Kind = "primary" | "plain" | "quiet" | "danger";

type ButtonProps = Omit<ComponentProps<"button">, "class"> & { kind?: Kind; class?: string };

export function Button({ kind = "plain", class: extra = "", ...rest }: ButtonProps): VNode {
  return <button type="button" class={`button ${kind} ${extra}`} {...rest} />;
}

export function LinkButton(props: { href: string; kind?: Kind; children: ComponentChildren }): VNode {
  return (
    <a class={`button ${props.kind ?? "plain"}`} href={props.href}>
      {props.children}
    </a>
  );
}

export function IconButton(props: { icon: IconName; label: string; onClick: () => void }): VNode {
  return (
    <button
      type="button"
      class="icon-button"
      aria-label={props.label}
      title={props.label}
      onClick={props.onClick}
    >
      <Icon name={props.icon} />
    </button>
  );
}

interface ActionBarProps {
  /** Its screen may end by itself, as a storm does, just as a finger comes down. */
  fleeting?: boolean;
  children: ComponentChildren;
}

/** Stays under the thumb. It goes last, directly inside the frame. A replay has none. */
export function ActionBar({ fleeting, children }: ActionBarProps): VNode | null {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const bar = element.current;
    return fleeting && bar ? () => cover(bar.getBoundingClientRect()) : undefined;
  }, [fleeting]);
  return useContext(Watching) ? null : (
    <div ref={element} class={sending.value ? "action-bar busy" : "action-bar"}>
      {children}
    </div>
  );
}
