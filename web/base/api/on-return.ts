import { useEffect } from "preact/hooks";

/** Calls back whenever the player comes back to this tab or window. */
export function useOnReturn(callback: () => void): void {
  useEffect(() => {
    const returned = (): void => {
      if (!document.hidden) callback();
    };
    document.addEventListener("visibilitychange", returned);
    addEventListener("focus", returned);
    return () => {
      document.removeEventListener("visibilitychange", returned);
      removeEventListener("focus", returned);
    };
  }, [callback]);
}
