import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { Watching } from "../api/send.ts";

/** Each screen within a page has the page's address, and its entry in the history says how far in it lies. */
function depthOfEntry(): number {
  return history.state?.depth ?? 0;
}

/**
 * Keeps one entry in the history for each screen that the player has gone in by, so that Back and Forward call
 * `stepTo`. At depth 0 there is none, and Back leaves the page. A replay keeps none.
 */
export function useBackSteps(depth: number, stepTo: (depth: number) => void): void {
  const watching = useContext(Watching);
  // `history.go` lands later, and a second one sent meanwhile would overshoot and leave the page.
  const isUnwinding = useRef(false);
  useLayoutEffect(() => {
    if (watching) return;
    const align = (): void => {
      for (let next = depthOfEntry() + 1; next <= depth; next++) {
        history.scrollRestoration = "manual";
        history.pushState({ ...history.state, depth: next }, "");
      }
      isUnwinding.current = depthOfEntry() > depth;
      if (isUnwinding.current) history.go(depth - depthOfEntry());
    };
    const follow = (): void => (isUnwinding.current ? align() : stepTo(depthOfEntry()));
    addEventListener("popstate", follow);
    if (!isUnwinding.current) align();
    return () => removeEventListener("popstate", follow);
  });
}
