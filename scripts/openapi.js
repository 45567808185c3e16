// Writes the OpenAPI document while building, so that a deployed Worker only sends it.
import { resolve } from "node:path";
import { normalizePath, runnerImport } from "vite";

const RUNTIME = "cloudflare:workers";
const WRITER = "worker/openapi.ts";

/** The routes are only read here, and no object is made, so the runtime's base class can be empty. */
const emptyRuntime = {
  name: "empty-runtime",
  enforce: "pre",
  resolveId: (id) => (id === RUNTIME ? `\0${RUNTIME}` : null),
  load: (id) => (id === `\0${RUNTIME}` ? "export class DurableObject {}" : null),
};

async function importSource(path) {
  return (await runnerImport(resolve(path), { plugins: [emptyRuntime], logLevel: "warn" })).module;
}

/** A plugin for Vite, which puts the document's text in the place of the module that writes it. */
export async function writtenDocument() {
  const { app } = await importSource("worker/app.ts");
  const { writeDocument } = await importSource(WRITER);
  const source = `export const writeDocument = () => ${JSON.stringify(writeDocument(app))};`;
  return {
    name: "written-document",
    enforce: "pre",
    load: (id) => (id === normalizePath(resolve(WRITER)) ? source : null),
  };
}
