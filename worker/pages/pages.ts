import { type Context, Hono } from "hono";
import type { AppEnv } from "../env.ts";
import { siteOrigin } from "../http/visitor.ts";
import { type Preview, previewOf } from "./previews.ts";

/** Anything under /assets/ or /previews/, or a name with an extension at the top. A seed such as /s/v1.2 is a page. */
const LIKE_A_FILE = /^\/((assets|previews)\/.*|[^/]*\.\w+)$/;

/** The rewriter escapes an attribute's quotes, but takes its ampersands to be markup already. */
function setContent(text: string): HTMLRewriterElementContentHandlers {
  return { element: (element) => void element.setAttribute("content", text.replaceAll("&", "&amp;")) };
}

/** The app's page, with what a chat app shows for this link. Such apps run no script, and need whole addresses. */
async function dressed(c: Context<AppEnv>, page: Response): Promise<Response> {
  const url = new URL(c.req.url);
  const { title, description, picture, alt }: Preview = await previewOf(c.env, url);
  const origin = siteOrigin(c);
  return new HTMLRewriter()
    .on("title", { element: (element) => void element.setInnerContent(title) })
    .on('meta[property="og:title"]', setContent(title))
    .on('meta[name="description"], meta[property="og:description"]', setContent(description))
    .on('meta[property="og:image"]', setContent(origin + picture))
    .on('meta[property="og:image:alt"]', setContent(alt))
    .transform(page);
}

function noSuchFile(): Response {
  const headers = { "Cache-Control": "no-store", "X-Content-Type-Options": "nosniff" };
  return new Response("No such file.\n", { status: 404, headers });
}

/**
 * For an address that is neither the API's nor one of the game's files. A page is the app. A missing file must say
 * so: a browser would keep HTML sent in place of a script, and fail on it even after the script had arrived.
 */
export const pages: Hono<AppEnv> = new Hono<AppEnv>()
  .get("*", async (c) => {
    const { origin, pathname } = new URL(c.req.url);
    if (!c.env.ASSETS || LIKE_A_FILE.test(pathname)) return noSuchFile();
    // It is asked for afresh, and sent with no tag, since a preview can change while the file does not.
    const reply = await dressed(c, await c.env.ASSETS.fetch(origin));
    reply.headers.delete("ETag");
    return reply;
  })
  // Behind Pages the files are the site's, whose function sends each page here. What goes back is never a page itself.
  .post("*", async (c) => {
    if (c.env.ASSETS || c.req.header("Content-Type") !== "text/html") return noSuchFile();
    const headers = { "Content-Type": "application/octet-stream", "X-Content-Type-Options": "nosniff" };
    return dressed(c, new Response(await c.req.text(), { headers }));
  })
  .notFound(noSuchFile);
