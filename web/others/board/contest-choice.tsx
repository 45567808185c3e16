import type { VNode } from "preact";
import { useLocation } from "preact-iso/router";
import type { ContestMode } from "../../../shared/api/days.ts";
import { Choice } from "../../base/ui/choice.tsx";
import type { PageProps } from "../../base/ui/frame.tsx";

const CONTESTS = [
  { value: "callout", label: "The Callout" },
  { value: "daily", label: "The week" },
] as const;

/** A page that has a side for each of a date's two games keeps the one it is showing in its address. */
export function contestIn({ mode }: PageProps["query"]): ContestMode {
  return mode === "callout" ? mode : "daily";
}

export function under(mode: ContestMode, path: string): string {
  return mode === "callout" ? `${path}?mode=callout` : path;
}

export function playPath(mode: ContestMode, date: string): string {
  return `/${mode === "callout" ? "c" : "d"}/${date}`;
}

export function ContestChoice({ mode }: { mode: ContestMode }): VNode {
  const { route } = useLocation();
  const show = (next: ContestMode): void => route(under(next, location.pathname), true);
  return <Choice<ContestMode> label="Game" options={CONTESTS} value={mode} onChange={show} />;
}
