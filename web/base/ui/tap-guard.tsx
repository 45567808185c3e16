import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { sending } from "../api/send.ts";

// A second tap is meant for what the first one hit. When that has gone, moved, changed its words or sent an action, an
// unseen cover lies over the spot for a moment. It is a real element, so a script that drives the browser sees that its
// button is covered and waits, and the rest of the screen stays live.

/** Longer than a double tap, and shorter than reading a new button. */
const COVER_MS = 450;
/** How far a second tap may stray from the first. */
const STRAY_PX = 32;
/** How long after a tap a change is still put down to it. */
const WATCH_MS = 3000;
/** A touch's click follows the lifted finger by less than this. */
const LIFT_MS = 80;

const CONTROL = "button, a, label, summary, input, select, dialog";

interface Press {
  /** Null for the Enter key, which presses whatever has the focus. */
  spot: { x: number; y: number } | null;
  control: Element | null;
  words: string;
  watchUntil: number;
}

const covers = signal<DOMRect[]>([]);
let press: Press | null = null;
/** Zero while nothing is covered. */
let coverUntil = 0;
let isFingerOnCover = false;
let timer: ReturnType<typeof setTimeout> | undefined;

function isCover(target: unknown): boolean {
  return target instanceof Element && target.matches(".tap-cover");
}

function underneath(spot: Press["spot"]): Pick<Press, "control" | "words"> {
  const top = spot
    ? document.elementsFromPoint(spot.x, spot.y).find((element) => !isCover(element))
    : document.activeElement;
  const control = top?.closest(CONTROL) ?? null;
  return { control, words: control?.matches(":not([data-cycles])") ? control.textContent : "" };
}

function keepCovers(ms: number): void {
  coverUntil = Math.max(coverUntil, performance.now() + ms);
  clearTimeout(timer);
  timer = setTimeout(() => {
    if (isFingerOnCover || sending.peek()) keepCovers(LIFT_MS);
    else uncover();
  }, coverUntil - performance.now());
}

function uncover(): void {
  covers.value = [];
  coverUntil = 0;
}

/** For a part of the screen that changes by itself, perhaps as a finger is on its way there. */
export function cover(area: DOMRect): void {
  covers.value = [...covers.peek(), area];
  keepCovers(COVER_MS);
}

function coverPress({ spot }: Press): void {
  if (spot) cover(new DOMRect(spot.x - STRAY_PX, spot.y - STRAY_PX, 2 * STRAY_PX, 2 * STRAY_PX));
  else keepCovers(COVER_MS);
}

function watch(spot: Press["spot"]): void {
  press = { spot, ...underneath(spot), watchUntil: performance.now() + WATCH_MS };
}

function onPageChange(): void {
  if (!press || performance.now() > press.watchUntil) return;
  const now = underneath(press.spot);
  if (now.control === press.control && now.words === press.words) return;
  coverPress(Object.assign(press, now));
}

function onKey(event: KeyboardEvent): void {
  if (event.key !== "Enter") {
    press = null;
    return;
  }
  const isSecond = press?.spot === null && press.control === event.target && coverUntil > 0;
  if (event.repeat || isSecond) event.preventDefault();
  else watch(null);
}

/** Call once. A control that is pressed again and again, and changes its own words each time, says `data-cycles`. */
export function guardTaps(): void {
  const first = { capture: true };
  addEventListener("keydown", onKey, first);
  addEventListener(
    "click",
    // A click that was made by a key or a script has no count, and no place.
    ({ detail, target, clientX: x, clientY: y }) => detail && !isCover(target) && watch({ x, y }),
    first,
  );
  for (const type of ["pointerdown", "pointerup", "pointercancel"]) {
    addEventListener(type, ({ target }) => {
      if (isFingerOnCover) keepCovers(LIFT_MS);
      isFingerOnCover = type === "pointerdown" && isCover(target);
      // The finger is scrolling, which moves controls under the spot in plain sight.
      if (type === "pointercancel") press = null;
    });
  }
  // However slow the reply, the moment starts again when it lands.
  sending.subscribe((isSending) => {
    document.querySelector("[data-sent]")?.removeAttribute("data-sent");
    if (!press || (isSending && performance.now() > press.watchUntil)) return;
    // The control that sent it stays down until the reply.
    if (isSending) press.control?.setAttribute("data-sent", "");
    press.watchUntil = performance.now() + WATCH_MS;
    coverPress(press);
  });
  new MutationObserver(onPageChange).observe(document.body, {
    subtree: true,
    childList: true,
    characterData: true,
  });
}

/** A modal dialog makes all else inert, so it draws these too. */
export function TapCovers(): VNode {
  return (
    <>
      {covers.value.map(({ left, top, width, height }, index) => (
        <div
          key={index}
          class="tap-cover"
          aria-hidden="true"
          style={{ left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` }}
          onMouseDown={(event) => event.preventDefault()}
        />
      ))}
    </>
  );
}
