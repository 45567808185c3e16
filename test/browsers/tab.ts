import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { onTestFinished } from "vitest";
import { findProgram } from "../support/browser.ts";

/** The one tab of a new browser, the size of a small phone, with motion and sound on. It closes with the test. */
export interface Tab {
  goto(url: string): Promise<unknown>;
  /** What an expression comes to in the page, as JSON would carry it. */
  evaluate(expression: string): Promise<unknown>;
  /** A real click, at a place in the viewport. */
  click(x: number, y: number): Promise<unknown>;
  /** A PNG, in base 64. */
  screenshot(): Promise<string>;
  /** The value of the page's one cookie. */
  cookie(): Promise<string>;
  /** Console errors and uncaught exceptions so far. */
  errors(): Promise<string[]>;
}

export function installed(names: string[], debianPackages: string) {
  const path = findProgram(names);
  if (!path) throw new Error(`${names[0]} is not on the PATH. On Debian: apt-get install ${debianPackages}`);
  return path;
}

/** Runs a program until the test is over. `printed` gives what a pattern catches in its output, once that has come. */
export function runForTest(program: string, args: string[], env: Record<string, string> = {}) {
  const child = spawn(program, args, { env: { ...process.env, ...env } });
  const exited = once(child, "exit");
  onTestFinished(async () => {
    child.kill();
    await exited;
  });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (text) => {
      output += text;
    });
  }
  return {
    async printed(pattern: RegExp) {
      while (!pattern.test(output)) {
        if (child.exitCode !== null || child.signalCode) throw new Error(`${program} stopped:\n${output}`);
        await sleep(50);
      }
      return pattern.exec(output)[1];
    },
  };
}
