interface Context {
  request: Request;
  env: { API: { fetch(request: Request): Promise<Response> } };
  next(request: Request): Promise<Response>;
}

/** Pages sends the file, and the Worker writes this link's preview into it. If it cannot, the page goes as it is. */
export async function onRequestGet({ request, env, next }: Context): Promise<Response> {
  // It is asked for afresh, and sent with no tag, since a preview can change while the file does not.
  const page = await next(new Request(request.url));
  if (!page.ok || !page.headers.get("Content-Type")?.startsWith("text/html")) return page;
  const plain = await page.text();
  const sent = new Request(request.url, {
    method: "POST",
    headers: { "Content-Type": "text/html" },
    body: plain,
  });
  const dressed = await env.API.fetch(sent).catch(() => null);
  const reply = new Response(dressed?.ok ? dressed.body : plain, page);
  for (const name of ["ETag", "Content-Length"]) reply.headers.delete(name);
  return reply;
}
