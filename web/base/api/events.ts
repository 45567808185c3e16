import type { BrowserEvent, Step } from "../../../shared/telemetry/schema/browser.ts";
import { recall, remember } from "../remembered.ts";
import { KNOWN_PLAYER } from "./player.ts";
import { api } from "./routes.ts";

// A newcomer's steps, links sent and errors. They go in batches, each at most once, and play never waits for them.

/** Where a newcomer came in, on which UTC day, and the steps that have been sent. */
type Trail = [page: string, day: number, ...steps: Step[]];

const TRAIL = "trail";
/** The key under which storage says that the player has turned telemetry off. */
export const QUIET = "quiet";

const SEND_AFTER_MS = 60_000;
/** Of each page load. It is the most that a batch may hold, and stops an error in a loop. */
const MOST_EVENTS = 20;

const pageOf = (path = ""): string => /\w{0,20}/.exec(path)?.[0] ?? "";
const today = (): number => Math.floor(Date.now() / 86_400_000);

const openedAt = pageOf(location.pathname.slice(1));
// A page that is being left may no longer know its pointer.
const device = matchMedia("(pointer: coarse)").matches ? "phone" : "desktop";
const noted = new Set<string>();
const unsent: BrowserEvent[] = [];

function send(): void {
  const events = unsent.splice(0);
  if (!events[0] || recall(QUIET, false) || !recall(KNOWN_PLAYER, null)) return;
  api.me.events
    .$post(
      { json: { page: recall(TRAIL, [""])[0] ?? "", device, events } },
      { fetch: (url: RequestInfo | URL, init?: RequestInit) => fetch(url, { ...init, keepalive: true }) },
    )
    .then(async (reply) => reply.status === 200 && remember(QUIET, !(await reply.json()).wanted))
    .catch(() => {});
}

function note(key: string, event: BrowserEvent): void {
  if (noted.has(key) || noted.size >= MOST_EVENTS || recall(QUIET, false)) return;
  noted.add(key);
  if (unsent.push(event) === 1) setTimeout(send, SEND_AFTER_MS);
}

export function noteStep(step: Step): void {
  const trail = recall<Trail | null>(TRAIL, null);
  if (!trail || trail.includes(step, 2)) return;
  remember(TRAIL, [...trail, step]);
  note(step, { step });
}

/** For a player who has just been made. */
export function noteArrival(): void {
  remember(QUIET, false);
  remember(TRAIL, [openedAt, today()]);
  noteStep("opened");
}

/** Of what was shared, only the first part of its link's path is sent. */
export function noteSent(text: string): void {
  const link = text.split(`${location.origin}/`)[1];
  note(`/${link}`, { sent: pageOf(link) });
  noteStep("share");
}

export function noteError(fault: unknown): void {
  const error = String(fault).slice(0, 200);
  const stack = fault instanceof Error ? fault.stack : "";
  note(error, { error, at: stack?.match(/\/assets\/([\w-]{1,60}\.js:\d+:\d+)/)?.[1] });
}

export function followPage(): void {
  const onChange = (): void => {
    if (document.hidden) send();
    else if (today() > (recall<Trail | null>(TRAIL, null)?.[1] ?? 0)) noteStep("return");
  };
  onChange();
  document.addEventListener("visibilitychange", onChange);
  addEventListener("pagehide", send);
  addEventListener("error", (event) => noteError(event.error ?? event.message));
  addEventListener("unhandledrejection", (event) => noteError(event.reason));
}
