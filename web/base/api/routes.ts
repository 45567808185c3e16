// Hono's own client would add 1.8 kB to the first screen, for cookies, forms and sockets that the game never sends.
// Its types cost nothing, so they still carry each route from the server to here.
import type { ClientRequestOptions, hc } from "hono/client";
import type { Api } from "../../../worker/app.ts";

const BASE = "/api/v1";

/** What a route is sent: the `:name` parts of its path, its query and its body. */
export interface Parts {
  param?: Record<string, string>;
  query?: object;
  json?: unknown;
}

/** Some parameters come from the address bar, so each is escaped. */
function pathOf(steps: string[], { param = {}, query = {} }: Parts): string {
  const path = steps.map((step) => (step[0] === ":" ? encodeURIComponent(param[step.slice(1)] ?? "") : step));
  const search = `${new URLSearchParams(Object.entries(query).filter(([, value]) => value !== undefined))}`;
  return `/${path.join("/")}${search && `?${search}`}`;
}

function call(verb: string, steps: string[], parts: Parts = {}, options: ClientRequestOptions = {}): unknown {
  const path = pathOf(steps, parts);
  if (verb === "path") return path;
  const body = parts.json === undefined ? null : JSON.stringify(parts.json);
  return (options.fetch ?? fetch)(BASE + path, {
    method: verb.toUpperCase(),
    headers: { ...options.headers, ...(body && { "Content-Type": "application/json" }) },
    body,
  });
}

/** Each name read from it is one more step of a path, until one such as `$get` ends it. */
function routesUnder(steps: string[]): object {
  return new Proxy(
    {},
    {
      get: (_, name: string) =>
        name[0] === "$" ? call.bind(null, name.slice(1), steps) : routesUnder([...steps, name]),
    },
  );
}

type Routes = ReturnType<typeof hc<Api>>;

/** The server's routes, to hand to `ask`, `askAsPlayer` or `useApi`. A proxy has no type of its own to check. */
export const api = routesUnder([]) as Routes;

/** The address of a download, from a route's `$path`. */
export function linkTo(path: string): string {
  return BASE + path;
}
