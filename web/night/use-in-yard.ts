import { useEffect, useState } from "preact/hooks";

/** The yard has the job sheet's address, and this state marks its entry in the history. */
const YARD = "yard";

/** Whether the player has left the job sheet for the yard, and the way there. Back and Forward step between them. */
export function useInYard(startsThere: () => boolean, isRigging: boolean): [boolean, () => void] {
  const [inYard, setInYard] = useState(startsThere);
  useEffect(() => {
    if (!isRigging) {
      // The rig is locked in, so Back would have nowhere to go. Giving up the entry lets it leave the page.
      if (history.state === YARD) history.back();
      return;
    }
    const follow = (): void => setInYard(history.state === YARD);
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, [isRigging]);
  const enter = (): void => {
    history.scrollRestoration = "manual";
    if (history.state !== YARD) history.pushState(YARD, "");
    setInYard(true);
  };
  return [inYard, enter];
}
