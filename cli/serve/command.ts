import { networkInterfaces } from "node:os";
import { Command, InvalidArgumentError } from "commander";
import { parseInstant } from "../../shared/core/instant.ts";
import { ServeProblem } from "../problems.ts";

/** The Worker's optional settings, passed on from the environment. */
const SETTINGS = [
  "ADMIN_TOKEN",
  "TELEMETRY_RETENTION_DAYS",
  "TELEMETRY_MOST_MB",
  "D1_LIMIT_MB",
  "BOARD_CACHE_SECONDS",
  "DAILY_SEED",
];

interface Flags {
  port: number;
  host: string;
  data: string;
  now?: number;
  rateLimit: boolean;
  publicUrl?: string;
  newDatabase?: boolean;
}

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535)
    throw new InvalidArgumentError("Give a port from 0 to 65535.");
  return Number(text);
}

function parseNow(text: string): number {
  const nowMs = parseInstant(text);
  if (nowMs === null) throw new InvalidArgumentError("Give an ISO time, such as 2026-12-25T09:00:00Z.");
  return nowMs;
}

function parsePublicUrl(text: string): string {
  if (/^https?:\/\//i.test(text) && URL.canParse(text)) return new URL(text).origin;
  throw new InvalidArgumentError("Give a whole address, such as https://game.example.");
}

/** Where a phone on the same network can reach a server that listens on every address. */
function networkLinks(host: string, url: string): string[] {
  if (host !== "0.0.0.0" && host !== "::") return [];
  return Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => `http://${address}:${new URL(url).port}/`);
}

async function serve({ port, host, data, now, rateLimit, publicUrl, newDatabase }: Flags): Promise<void> {
  // Miniflare takes half a second to load, which the other commands should not wait for.
  const { startServer } = await import("./server.ts");
  const ownToken = process.env.TELEMETRY_TOKEN || undefined;
  const vars = Object.fromEntries(
    SETTINGS.flatMap((name) => (process.env[name] ? [[name, process.env[name]]] : [])),
  );
  const server = await startServer({
    port,
    host,
    dataDir: data,
    nowMs: now,
    rateLimit,
    telemetryToken: ownToken,
    newDatabase,
    vars: { ...vars, ...(publicUrl && { PUBLIC_URL: publicUrl }) },
  });
  // Miniflare stops workerd on exit, SIGINT and SIGTERM, but not when the terminal closes.
  process.once("SIGHUP", () => process.exit(129));
  console.log(`Second Wind is at ${server.url}/`);
  for (const link of networkLinks(host, server.url)) console.log(`On your network:  ${link}`);
  console.log(
    `Dashboard:        ${server.url}/dashboard#token=${ownToken ? "<TELEMETRY_TOKEN>" : server.telemetryToken}`,
  );
  if (vars.ADMIN_TOKEN) console.log(`Controls:         ${server.url}/dashboard/control`);
  console.log(`Games are saved in ${data}. Press Ctrl-C to stop.`);
}

export const serveCommand: Command = new Command("serve")
  .description("run the game on this computer")
  .option("--port <port>", "the port to listen on; 0 takes any free one", parsePort, 8787)
  .option(
    "--host <address>",
    "the address to listen on; 0.0.0.0 lets a phone on your network in",
    "127.0.0.1",
  )
  .option("--data <folder>", "where games are saved", ".data")
  .option("--now <iso>", "start the clock at this time", parseNow)
  .option("--no-rate-limit", "turn the rate limits off, for bots and benchmarks")
  .option(
    "--public-url <url>",
    "the address that players use, when a reverse proxy stands in front",
    parsePublicUrl,
  )
  .option("--new-database", "go on with a data folder whose database has been lost")
  .action((flags: Flags) =>
    serve(flags).catch((error: unknown) => {
      if (error instanceof ServeProblem) serveCommand.error(error.message);
      throw error;
    }),
  );
