import type { ChildProcess } from "node:child_process";
import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";

/** Follows the process that Miniflare runs the game in, which Miniflare keeps to itself, and passes on what it prints. */
export class Workerd {
  process: ChildProcess | undefined;
  private newestChild: ChildProcess | undefined;

  constructor(private readonly onOutput?: (text: string) => void) {
    subscribe("child_process", this.noteChild);
  }

  /** Miniflare's `handleRuntimeStdio`, which it calls in the same tick as it starts the process. */
  readonly adopt = (stdout: Readable, stderr: Readable): void => {
    this.process = this.newestChild;
    if (this.onOutput) {
      for (const stream of [stdout, stderr]) stream.setEncoding("utf8").on("data", this.onOutput);
    } else {
      createInterface(stdout).on("line", console.log);
      createInterface(stderr).on("line", console.error);
    }
  };

  letGo(): void {
    unsubscribe("child_process", this.noteChild);
  }

  private readonly noteChild = (message: unknown): void => {
    // The channel's one message, as Node documents it.
    this.newestChild = (message as { process: ChildProcess }).process;
  };
}
