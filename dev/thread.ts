// The bot thinks in a Web Worker, so that the page stays alive and a jump can be stopped at once.
import { Client, ClientError } from "../cli/client.ts";
import type { Result } from "../shared/core/result.ts";
import { jump, type Place } from "./jump.ts";
import type { Target } from "./target.ts";

export type Report = { progress: Place } | { outcome: Result<Place> };

const report = (message: Report): void => postMessage(message);

addEventListener("message", async ({ data: target }: MessageEvent<Target>) => {
  const stem = `jump-${Math.random().toString(36).slice(2, 6)}`;
  try {
    // With no token, it is whoever the browser's cookie says.
    report({
      outcome: await jump(new Client(location.origin), target, stem, (progress) => report({ progress })),
    });
  } catch (error) {
    console.error(error);
    const refusal =
      error instanceof ClientError ? error.refusal : { code: "fault", message: `The jump broke. ${error}` };
    report({ outcome: { ok: false, error: refusal } });
  }
});
