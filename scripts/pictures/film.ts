import { execFileSync } from "node:child_process";
import type { Page } from "playwright-core";
import { range } from "../../shared/core/lists.ts";
import { type Booking, poseRig, poseStorm } from "./poses.ts";

declare const stepFrames: (seconds: number) => void;

const FRAMES_A_SECOND = 15;
const SECONDS = 5;
/** How long before the storm's peak the film starts. */
const LEAD_SECONDS = 3;

/** Films a storm a frame at a time, as an animated WebP. It needs `ffmpeg` on the PATH. */
export async function filmStorm(page: Page, booking: Booking, path: string): Promise<void> {
  await poseRig(page, booking);
  await poseStorm(page, booking, LEAD_SECONDS);
  const frames: Buffer[] = [];
  for (const _ of range(SECONDS * FRAMES_A_SECOND)) {
    await page.evaluate((seconds) => stepFrames(seconds), 1 / FRAMES_A_SECOND);
    frames.push(await page.screenshot());
  }
  const reading = ["-f", "image2pipe", "-framerate", `${FRAMES_A_SECOND}`, "-i", "-"];
  const writing = ["-c:v", "libwebp_anim", "-quality", "55", "-loop", "0", "-y", path];
  execFileSync("ffmpeg", ["-loglevel", "error", ...reading, ...writing], { input: Buffer.concat(frames) });
}
