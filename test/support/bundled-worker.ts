import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { build, normalizePath, type Plugin } from "vite";

const IMPORT_OF_SOURCE = /from "((?:\.\.\/)+(?:content|shared|worker)\/[^"]+\.ts)"/g;

/** The Worker's own entry, and each source file that one of its tests imports. */
function entriesIn(root: string) {
  const folder = join(root, "test/worker");
  const imported = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".ts"))
    .map((name) => join(folder, name))
    .flatMap((file) =>
      [...readFileSync(file, "utf8").matchAll(IMPORT_OF_SOURCE)].map(([, to]) => resolve(dirname(file), to)),
    );
  const paths = [join(root, "worker/index.ts"), ...imported];
  return Object.fromEntries(paths.map((path) => [normalizePath(relative(root, path)), path]));
}

async function chunksIn(root: string) {
  const { output } = await build({
    root,
    configFile: false,
    logLevel: "silent",
    define: { BUILD_ID: '"tests"' },
    ssr: { noExternal: true, target: "webworker" },
    build: {
      ssr: true,
      write: false,
      minify: false,
      sourcemap: "hidden",
      rolldownOptions: {
        input: entriesIn(root),
        external: /^cloudflare:/,
        output: { entryFileNames: "[name]", chunkFileNames: "[name].[hash].js" },
      },
    },
  });
  return new Map(output.map((chunk) => [normalizePath(join(root, chunk.fileName)), chunk]));
}

/**
 * workerd fetches hundreds of modules one at a time for each test file, and Vite reaches each import through a
 * getter. So the source is bundled once, in memory, and each entry's chunk is served under its source's own name.
 */
export function bundledWorker(root: string): Plugin {
  let bundling: ReturnType<typeof chunksIn>;
  const chunkAt = async (path: string) => {
    bundling ??= chunksIn(root);
    return (await bundling).get(path);
  };
  return {
    name: "bundled-worker",
    enforce: "pre",
    async resolveId(id, importer) {
      if (!id.endsWith(".js")) return null;
      const path = normalizePath(id.startsWith(".") ? join(dirname(importer), id) : id);
      return (await chunkAt(path)) && path;
    },
    async load(id) {
      const chunk = await chunkAt(id);
      return chunk && { code: chunk.code, map: chunk.map };
    },
  };
}
