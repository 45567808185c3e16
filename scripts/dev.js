// `npm run dev`: Vite with the Cloudflare plugin, which does not apply D1's migrations by itself.
import "./offline.js";
import { spawnSync } from "node:child_process";
import { posix } from "node:path";
import { createServer } from "vite";

const migrate = "wrangler d1 migrations apply DB --local --persist-to .wrangler/state";
const { status } = spawnSync(migrate, { shell: true, stdio: ["ignore", "inherit", "inherit"] });
if (status !== 0) process.exit(status ?? 1);

const server = await createServer();
// The modules in web/api/ would be asked for under /api/, which is the Worker's, so they go by their whole paths.
server.httpServer.prependListener("request", (request) => {
  if (/^\/api\/[\w/-]+\.tsx?(\?|$)/.test(request.url))
    request.url = posix.join("/@fs", server.config.root, request.url);
});
await server.listen();
server.printUrls();
