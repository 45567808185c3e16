import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { RunningServer, ServerOptions } from "../serve/server.ts";

/** Runs some work against a server of its own, with rate limits off, and then removes its data. */
export async function onScratchServer<Value>(
  options: Partial<ServerOptions>,
  work: (server: RunningServer) => Promise<Value>,
): Promise<Value> {
  const { startServer } = await import("../serve/server.ts");
  const dataDir = mkdtempSync(join(tmpdir(), "second-wind-"));
  try {
    const server = await startServer({ port: 0, host: "127.0.0.1", dataDir, rateLimit: false, ...options });
    return await work(server).finally(server.stop);
  } finally {
    rmSync(dataDir, { recursive: true, force: true });
  }
}
