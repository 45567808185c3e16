// `npm run dev`: Vite with the Cloudflare plugin, which does not apply D1's migrations by itself.
import "./offline.js";
import { spawnSync } from "node:child_process";
import { createServer } from "vite";

const migrate = "wrangler d1 migrations apply DB --local --persist-to .wrangler/state";
const { status } = spawnSync(migrate, { shell: true, stdio: ["ignore", "inherit", "inherit"] });
if (status !== 0) process.exit(status ?? 1);

const server = await createServer();
await server.listen();
server.printUrls();
