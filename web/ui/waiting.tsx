import type { ComponentChildren, VNode } from "preact";
import { Button } from "./button.tsx";

export function Loading({ children = "Loading…" }: { children?: ComponentChildren }): VNode {
  return (
    <div class="waiting stack" role="status">
      <svg class="spinner" viewBox="10 12 48 40" aria-hidden="true">
        <path d="M13 15Q30 27 50 21Q46 32 54 43Q37 37 23 48Q25 29 13 15Z" />
      </svg>
      <p class="soft">{children}</p>
    </div>
  );
}

interface ProblemProps {
  title?: string;
  message: string;
  onRetry?: () => void;
  /** Other ways out. */
  children?: ComponentChildren;
}

export function Problem({ title = "That didn't hold", message, onRetry, children }: ProblemProps): VNode {
  return (
    <div class="waiting stack" role="alert">
      <h1>{title}</h1>
      <p>{message}</p>
      {onRetry && <Button onClick={onRetry}>Try again</Button>}
      {children}
    </div>
  );
}
