// Stock Firefox speaks WebDriver BiDi itself, so it needs no geckodriver, which Debian does not have.
import Bidi from "selenium-webdriver/bidi/index.js";
import { SMALL_PHONE } from "../support/browser.ts";
import { scratchFolder } from "../support/scratch.ts";
import { installed, runForTest, type Tab } from "./tab.ts";

/** A phone's scroll bars take no room. */
const PREFERENCES = 'user_pref("ui.useOverlayScrollbars", 1);';

function launch() {
  const program = installed(["firefox-esr", "firefox"], "firefox-esr");
  const profile = scratchFolder({ "user.js": PREFERENCES });
  const flags = ["--headless", "--no-remote", "--profile", profile, "--remote-debugging-port=0"];
  return runForTest(program, flags, { HOME: profile }).printed(/BiDi listening on (\S+)\n/);
}

export async function openFirefox(): Promise<Tab> {
  const bidi = new Bidi(`${await launch()}/session`);
  const send = async (method, params) => {
    const { result, error, message } = await bidi.send({ method, params });
    if (error) throw new Error(`${method}: ${error}. ${message}`);
    return result;
  };
  await send("session.new", { capabilities: {} });
  const [{ context }] = (await send("browsingContext.getTree", {})).contexts;
  await send("browsingContext.setViewport", { context, viewport: SMALL_PHONE });
  const errors = [];
  bidi.on("log.entryAdded", ({ level, text }) => level === "error" && errors.push(text));
  await send("session.subscribe", { events: ["log.entryAdded"] });
  return {
    goto: (url) => send("browsingContext.navigate", { context, url, wait: "complete" }),
    async evaluate(source) {
      const expression = `(async () => JSON.stringify((await (${source})) ?? null))()`;
      const reply = await send("script.evaluate", { expression, target: { context }, awaitPromise: true });
      if (reply.exceptionDetails) throw new Error(reply.exceptionDetails.text);
      return JSON.parse(reply.result.value);
    },
    click(x, y) {
      const actions = [
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ];
      return send("input.performActions", { context, actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    screenshot: async () => (await send("browsingContext.captureScreenshot", { context })).data,
    cookie: async () => (await send("storage.getCookies", {})).cookies[0].value.value,
    errors: async () => errors,
  };
}
