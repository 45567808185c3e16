// Lays out what Wrangler uploads, from the build in dist/. Nothing here needs an account.
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";

const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export function migrationNames() {
  return readdirSync(inProject("worker/migrations")).filter((name) => name.endsWith(".sql"));
}

export function builtConfig() {
  return JSON.parse(readFileSync(inProject("dist/worker/wrangler.json"), "utf8"));
}

/**
 * Writes the Worker's config and gives its path. A database's id belongs to one account, so it is added here and
 * never to wrangler.toml. Behind Pages the Worker has no assets, and no address of its own.
 */
export function stageWorker(folder, { target, databaseId }) {
  const { configPath: _, userConfigPath: __, assets, main, d1_databases, ...rest } = builtConfig();
  const front =
    target === "pages"
      ? { workers_dev: false, preview_urls: false }
      : { assets: { ...assets, directory: inProject("dist/client") } };
  const database = {
    ...d1_databases[0],
    database_id: databaseId,
    migrations_dir: inProject("worker/migrations"),
  };
  const path = join(folder, "worker", "wrangler.json");
  mkdirSync(join(folder, "worker"), { recursive: true });
  cpSync(inProject(`dist/worker/${main}`), join(folder, "worker", main));
  writeFileSync(path, JSON.stringify({ ...rest, ...front, main, d1_databases: [database] }, null, 2));
  // Only local runs read this. `wrangler pages dev` gives the Worker behind a site no rate limiter.
  writeFileSync(join(folder, "worker", ".dev.vars"), "RATE_LIMITS=off\n");
  return path;
}

/** Gives the folder of a Pages project: its config, the /api function and the game's files. */
export function stagePages(folder) {
  const project = join(folder, "pages");
  rmSync(project, { recursive: true, force: true });
  for (const name of ["wrangler.toml", "functions"]) {
    cpSync(inProject(`web/pages/${name}`), join(project, name), { recursive: true });
  }
  const filter = (path) => !basename(path).startsWith(".");
  cpSync(inProject("dist/client"), join(project, "public"), { recursive: true, filter });
  cpSync(inProject("web/pages/_routes.json"), join(project, "public", "_routes.json"));
  return project;
}
