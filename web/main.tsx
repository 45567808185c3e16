import "./base/ui/theme.css";
import "./base/ui/base.css";
import "./base/ui/controls.css";
import "./base/ui/paper.css";
import "./base/ui/frame.css";
import "./base/ui/forced-colours.css";
import { withoutPunctuation } from "../shared/core/links.ts";
import { App } from "./app.tsx";
import { followPage } from "./base/api/events.ts";
import { sending } from "./base/api/send.ts";
import { serverNow } from "./base/api/today.ts";
import { mount } from "./base/ui/mount.ts";
import { guardTaps } from "./base/ui/tap-guard.tsx";
import { followTheme } from "./base/ui/theme.ts";

const ENTRY = /\/assets\/[\w-]+\.js/;

/** A build's entry script is named after its contents, so a new name means a new build. */
async function isOutOfDate(): Promise<boolean> {
  const running = ENTRY.exec(document.querySelector("script")?.src ?? "")?.[0];
  try {
    const deployed = ENTRY.exec(await (await fetch("/", { cache: "no-cache" })).text())?.[0];
    return Boolean(running && deployed && running !== deployed);
  } catch {
    return false;
  }
}

/** A tab that is looked at again after a deploy reloads. Runs live on the server and drafts in storage. */
export function followDeploys(): void {
  document.addEventListener("visibilitychange", async () => {
    if (!document.hidden && (await isOutOfDate()) && !sending.peek()) location.reload();
  });
}

/** A page that is open says when the line goes, and the service worker speaks for one that cannot open. */
function watchTheLine(): void {
  // The device's word is not enough: a server on the same machine still answers. A call that fails puts up the note.
  addEventListener("offline", serverNow);
  // Plain http has no service workers, and a browser that blocks cookies refuses them.
  if (import.meta.env.PROD) navigator.serviceWorker?.register("/service-worker.js").catch(() => {});
}

history.replaceState(
  history.state,
  "",
  location.origin + withoutPunctuation(location.pathname + location.search) + location.hash,
);
const root = document.getElementById("app");
// The style sheet decides whether the browser is too old, since an old one may not even parse this script.
const isTooOld = document.getElementById("too-old")?.offsetHeight;
if (root && !isTooOld) {
  followPage();
  followTheme();
  followDeploys();
  guardTaps();
  mount(<App />, root);
  watchTheLine();
}
