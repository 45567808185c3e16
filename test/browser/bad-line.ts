import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import { stream } from "../../shared/core/random.ts";

const ROUND_TRIP_MS = 300;

export type Fate = "arrives" | "request lost" | "reply lost";

/** One request in ten is lost, as often on its way there as on its way back. */
export function oneInTen(seed: string): () => Fate {
  const random = stream(seed, "bad line");
  return () => (random.chance(0.1) ? random.pick(["request lost", "reply lost"]) : "arrives");
}

/** Slows each call to the API. What is lost is lost in silence, which is the worst case: nothing tells the page. */
export async function useBadLine(page: Page, fateOf: (url: string) => Fate) {
  const lost: Fate[] = [];
  await page.route("**/api/**", async (route) => {
    const fate = fateOf(route.request().url());
    if (fate !== "arrives") lost.push(fate);
    if (fate === "request lost") return;
    await sleep(ROUND_TRIP_MS / 2);
    // The page may be closed while a copy of a request is still on the line.
    const response = await route.fetch().catch(() => null);
    await sleep(ROUND_TRIP_MS / 2);
    if (response && fate === "arrives") await route.fulfill({ response }).catch(() => null);
  });
  return lost;
}

/** Runs in the page. For each tap that sends an action: what its first frame showed, and how long it and the reply took. */
export function noteTaps() {
  window.sentTaps = [];
  const onTap = ({ target, timeStamp }) =>
    requestAnimationFrame(() => {
      if (!document.querySelector(".action-bar.busy")) return;
      const tap = {
        isHeldDown: target.closest("[data-sent]") !== null,
        stamp: document.querySelector(".stage-call")?.textContent ?? null,
        shownMs: performance.now() - timeStamp,
      };
      window.sentTaps.push(tap);
      const untilAnswered = () => {
        tap.answeredMs = performance.now() - timeStamp;
        if (document.querySelector(".action-bar.busy")) requestAnimationFrame(untilAnswered);
      };
      untilAnswered();
    });
  addEventListener("click", onTap, { capture: true });
}
