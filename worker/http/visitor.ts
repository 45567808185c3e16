import type { Context } from "hono";
import type { AppEnv } from "../env.ts";

// A reverse proxy calls the server by another name, and from its own address. These undo that. A browser cannot
// set a forwarding header on a request from another site, so believing one opens no way round the cross-site check.

function forwarded(c: Context<AppEnv>, field: "host" | "proto"): string | undefined {
  const standard = new RegExp(`(?:^|[;,]) *${field}="?([^";,]+)`, "i").exec(c.req.header("Forwarded") ?? "");
  return standard?.[1] ?? c.req.header(`X-Forwarded-${field}`)?.split(",")[0]?.trim();
}

/** Every host and port by which the visitor may know this site, with the likeliest first. */
export function siteHosts(c: Context<AppEnv>): string[] {
  const { PUBLIC_URL } = c.env;
  return [PUBLIC_URL && new URL(PUBLIC_URL).host, forwarded(c, "host"), new URL(c.req.url).host].flatMap(
    (host) => host || [],
  );
}

export function isSecure(c: Context<AppEnv>): boolean {
  const publicUrl = c.env.PUBLIC_URL ?? "";
  const isByPublicUrl = publicUrl.startsWith("https:");
  return isByPublicUrl || forwarded(c, "proto") === "https" || c.req.url.startsWith("https:");
}

/** The start of a whole address on this site, as the visitor knows it. */
export function siteOrigin(c: Context<AppEnv>): string {
  const scheme = isSecure(c) ? "https" : "http";
  // A forwarding header may hold anything.
  return `${scheme}://${siteHosts(c).find((host) => /^[\w.:[\]-]+$/.test(host))}`;
}

/** Whom a limit counts. With PUBLIC_URL set there is a proxy in front, which adds the address that it saw last. */
export function addressOf(c: Context<AppEnv>): string {
  const proxied = c.env.PUBLIC_URL && c.req.header("X-Forwarded-For")?.split(",").at(-1)?.trim();
  return proxied || (c.req.header("CF-Connecting-IP") ?? "unknown");
}
