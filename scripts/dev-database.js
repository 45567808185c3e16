// Part of `npm run dev`: applies D1's migrations, which Vite's Cloudflare plugin does not do by itself.
import "./offline.js";
import { spawnSync } from "node:child_process";

const migrate = "wrangler d1 migrations apply DB --local --persist-to .wrangler/state";
const { status } = spawnSync(migrate, { shell: true, stdio: ["ignore", "inherit", "inherit"] });
process.exitCode = status ?? 1;
