import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, vi } from "vitest";
import { Client } from "../../cli/client.ts";
import { CLI } from "../support/server.ts";

export async function populate(url, ...flags) {
  const command = [CLI, "lab", "populate", "--url", url, "--json", ...flags];
  return JSON.parse((await promisify(execFile)(process.execPath, command)).stdout);
}

export async function rowsAt(game, path) {
  return (await new Client(game.origin, game.telemetryToken).get(`/telemetry${path}`)).rows;
}

/** Logs follow play by way of the outbox. */
export function logsArrive(game, overview) {
  const arrived = async () => expect(await rowsAt(game, "/summary/overview")).toMatchObject([overview]);
  return vi.waitFor(arrived, { timeout: 60_000, interval: 100 });
}
