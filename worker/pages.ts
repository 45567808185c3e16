import type { Env } from "./env.ts";

/** Anything under /assets/, or a name with an extension at the top. A seed such as /s/v1.2 is a page. */
const LIKE_A_FILE = /^\/(assets\/.*|[^/]*\.\w+)$/;

/**
 * For an address that is neither the API's nor one of the game's files. A page is the app. A missing file must say
 * so: a browser would keep HTML sent in place of a script, and fail on it even after the script had arrived.
 */
export function sendPage(request: Request, { ASSETS }: Env): Response | Promise<Response> {
  const url = new URL(request.url);
  if (ASSETS && !LIKE_A_FILE.test(url.pathname)) return ASSETS.fetch(new Request(url.origin, request));
  const headers = { "Cache-Control": "no-store", "X-Content-Type-Options": "nosniff" };
  return new Response("No such file.\n", { status: 404, headers });
}
