// WebKitGTK has Safari's engine. It speaks classic WebDriver, and has no headless mode, so Xvfb lends it a screen.
import { Builder } from "selenium-webdriver";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { onTestFinished } from "vitest";
import { SMALL_PHONE } from "../support/browser.ts";
import { scratchFolder } from "../support/scratch.ts";
import { installed, runForTest, type Tab } from "./tab.ts";

/** MiniBrowser's toolbar would hold its window at 447 px or more. */
const NARROW_TOOLBAR = "* { min-width: 0; margin: 0; padding: 0; }";

/** Runs in the page, once it has loaded: this driver shows no console. Storage carries the list across pages. */
function gatherErrors() {
  const note = (...words) => {
    sessionStorage.errors = JSON.stringify([...JSON.parse(sessionStorage.errors ?? "[]"), words.join(" ")]);
  };
  console.error = note;
  // That one is no exception: it says that a change of size will be delivered on the next frame.
  addEventListener("error", ({ message }) => message.startsWith("ResizeObserver loop") || note(message));
  addEventListener("unhandledrejection", ({ reason }) => note(reason));
  addEventListener("securitypolicyviolation", (event) => note(event.violatedDirective, event.blockedURI));
}

export async function openWebKit(): Promise<Tab> {
  const port = await findFreePort();
  const program = installed(["WebKitWebDriver"], "webkit2gtk-driver");
  const settings = scratchFolder({ "gtk-3.0/gtk.css": NARROW_TOOLBAR });
  const screen = runForTest(installed(["Xvfb"], "xvfb"), ["-displayfd", "1", "-nolisten", "tcp"]);
  runForTest(program, [`--port=${port}`], {
    DISPLAY: `:${await screen.printed(/^(\d+)\n/m)}`,
    GDK_BACKEND: "x11",
    XDG_CONFIG_HOME: settings,
    GSETTINGS_BACKEND: "memory",
  });
  const url = `http://127.0.0.1:${port}`;
  await waitForServer(url, 60_000);
  const driver = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(url)
    .withCapabilities({ browserName: "MiniBrowser", timeouts: { script: 120_000 } })
    .build();
  onTestFinished(() => driver.quit());
  const evaluate = (expression) => driver.executeScript(`return ${expression}`);
  const toolbarPx = await evaluate("outerHeight - innerHeight");
  await driver
    .manage()
    .window()
    .setRect({ width: SMALL_PHONE.width, height: SMALL_PHONE.height + toolbarPx });
  return {
    goto: (to) => driver.get(to).then(() => evaluate(`(${gatherErrors})()`)),
    evaluate,
    click: (x, y) => driver.actions().move({ x, y, duration: 0 }).press().release().perform(),
    screenshot: () => driver.takeScreenshot(),
    cookie: async () => (await driver.manage().getCookies())[0].value,
    errors: async () => JSON.parse(await evaluate('sessionStorage.errors ?? "[]"')),
  };
}
