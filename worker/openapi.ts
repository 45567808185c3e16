import type { OpenAPIHono } from "@hono/zod-openapi";
import type { AppEnv } from "./env.ts";

/**
 * The OpenAPI document, as JSON text. Writing it takes hundreds of milliseconds, and anyone may ask for it, so the
 * build calls this once and puts the text in this module's place (scripts/openapi.js).
 */
export function writeDocument(app: OpenAPIHono<AppEnv>): string {
  const info = { title: "Second Wind", version: "1" };
  return JSON.stringify(app.getOpenAPI31Document({ openapi: "3.1.0", info }));
}
