import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type { WorkerOptions } from "miniflare";
import { z } from "zod";
import { ServeProblem } from "../problems.ts";

/** The package finds itself by name, so this holds in a checkout and in an install, from any directory. */
const PACKAGE_ROOT = dirname(createRequire(import.meta.url).resolve("second-wind/package.json"));
const WORKER_FOLDER = join(PACKAGE_ROOT, "dist", "worker");

export const MIGRATIONS_FOLDER: string = join(PACKAGE_ROOT, "worker", "migrations");
export const MONITORING_FOLDER: string = join(PACKAGE_ROOT, "monitoring");

/** The parts of the built wrangler.toml that Miniflare needs. */
const BuiltConfig = z.object({
  name: z.string(),
  main: z.string(),
  compatibility_date: z.string(),
  vars: z.record(z.string(), z.string()),
  assets: z.object({
    binding: z.string(),
    directory: z.string(),
    not_found_handling: z.literal("none"),
    run_worker_first: z.array(z.string()),
  }),
  durable_objects: z.object({ bindings: z.array(z.object({ name: z.string(), class_name: z.string() })) }),
  d1_databases: z.tuple([z.object({ binding: z.string(), database_name: z.string() })]),
  ratelimits: z.array(
    z.object({ name: z.string(), simple: z.object({ limit: z.int(), period: z.literal([10, 60]) }) }),
  ),
});
type BuiltConfig = z.infer<typeof BuiltConfig>;

export function readBuiltConfig(): BuiltConfig {
  const path = join(WORKER_FOLDER, "wrangler.json");
  if (!existsSync(path)) throw new ServeProblem("The game has not been built. Run `npm run build` first.");
  return BuiltConfig.parse(JSON.parse(readFileSync(path, "utf8")));
}

export function builtWorker(
  config: BuiltConfig,
  vars: Record<string, string>,
  serviceBindings: WorkerOptions["serviceBindings"],
  entry?: string,
): WorkerOptions {
  const { assets, durable_objects, d1_databases, ratelimits } = config;
  const main = { type: "ESModule", path: join(WORKER_FOLDER, config.main) } as const;
  return {
    name: config.name,
    modulesRoot: WORKER_FOLDER,
    modules: entry
      ? [{ type: "ESModule", path: join(WORKER_FOLDER, "entry.js"), contents: entry }, main]
      : [main],
    compatibilityDate: config.compatibility_date,
    bindings: { ...config.vars, ...vars },
    serviceBindings,
    // A route goes straight to the Worker, which spares every action a hop through the assets' router.
    routes: assets.run_worker_first.map((pattern) => `*${pattern}`),
    assets: {
      workerName: config.name,
      binding: assets.binding,
      directory: join(WORKER_FOLDER, assets.directory),
      routerConfig: { has_user_worker: true, static_routing: { user_worker: assets.run_worker_first } },
      assetConfig: { not_found_handling: assets.not_found_handling },
    },
    durableObjects: Object.fromEntries(
      durable_objects.bindings.map(({ name, class_name }) => [
        name,
        { className: class_name, useSQLite: true },
      ]),
    ),
    d1Databases: Object.fromEntries(
      d1_databases.map(({ binding, database_name }) => [binding, database_name]),
    ),
    ratelimits: Object.fromEntries(ratelimits.map(({ name, simple }) => [name, { simple }])),
  };
}
