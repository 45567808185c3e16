import { readFileSync } from "node:fs";

/** One request, with no retries. A text body goes as it is, and anything else as JSON. */
export async function send(url, method, path, { token, body, headers = {} } = {}) {
  const response = await fetch(`${url}${path}`, {
    method,
    headers: {
      // A connection kept open could be closed for idleness just as it is used again.
      Connection: "close",
      ...(token ? { Authorization: `Bearer ${token}` } : {}),
      ...(body === undefined ? {} : { "Content-Type": "application/json" }),
      ...headers,
    },
    body: typeof body === "string" ? body : JSON.stringify(body),
  });
  const text = await response.text();
  const type = response.headers.get("Content-Type")?.split(";")[0];
  const json = type === "application/json" ? JSON.parse(text) : undefined;
  return { status: response.status, headers: response.headers, type, text, json };
}

/** Each of an OpenAPI document's operations, named like "GET /api/v1/runs/{id}". */
export function operationsIn(document) {
  return Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([verb, operation]) => {
      const method = verb.toUpperCase();
      return { ...operation, method, path, name: `${method} ${path}` };
    }),
  );
}

export function readJson(path) {
  return JSON.parse(readFileSync(path, "utf8"));
}
