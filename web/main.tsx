import "./base/ui/theme.css";
import "./base/ui/base.css";
import "./base/ui/controls.css";
import "./base/ui/paper.css";
import "./base/ui/frame.css";
import "./base/ui/forced-colours.css";
import { withoutPunctuation } from "../shared/core/links.ts";
import { App } from "./app.tsx";
import { sending } from "./base/api/send.ts";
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

history.replaceState(
  history.state,
  "",
  location.origin + withoutPunctuation(location.pathname + location.search) + location.hash,
);
const root = document.getElementById("app");
// The style sheet decides whether the browser is too old, since an old one may not even parse this script.
const isTooOld = document.getElementById("too-old")?.offsetHeight;
if (root && !isTooOld) {
  followTheme();
  followDeploys();
  guardTaps();
  mount(<App />, root);
}
