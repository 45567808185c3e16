// The order of a deploy. Every step can be repeated, so a deploy that fails part of the way is simply run again.
import { join } from "node:path";
import { builtConfig, stagePages, stageWorker } from "./stage.js";
import { DeployProblem } from "./wrangler.js";

const PRODUCTION_BRANCH = "main";

function databaseIdOf(wrangler, name) {
  const find = () => wrangler.list("d1").find((database) => database.name === name)?.uuid;
  const existing = find();
  if (existing) return existing;
  wrangler.run("d1", "create", name, "--no-update-config");
  const made = find();
  if (!made) throw new DeployProblem(`The database ${name} is not listed yet. Run the same command again.`);
  return made;
}

function deployPages(wrangler, folder, name) {
  const inProject = ["--cwd", stagePages(folder)];
  if (!wrangler.list("pages", "project").some((project) => project["Project Name"] === name)) {
    wrangler.run("pages", "project", "create", name, "--production-branch", PRODUCTION_BRANCH, ...inProject);
  }
  wrangler.run("pages", "deploy", "--project-name", name, "--branch", PRODUCTION_BRANCH, ...inProject);
}

/** Tables come before the code that uses them, and the Worker before the Pages site that is bound to it. */
export function deploy(wrangler, target, folder) {
  const { name, d1_databases } = builtConfig();
  const [{ binding, database_name }] = d1_databases;
  const config = stageWorker(folder, { target, databaseId: databaseIdOf(wrangler, database_name) });
  wrangler.run("d1", "migrations", "apply", binding, "--remote", "--config", config);
  wrangler.run("deploy", "--config", config);
  if (target === "pages") deployPages(wrangler, folder, `${name}-site`);
}

/** Checks and bundles all that `deploy` would upload, with no account and no network. */
export function rehearse(wrangler, target, folder) {
  wrangler.run("deploy", "--dry-run", "--config", stageWorker(folder, { target }));
  if (target !== "pages") return;
  wrangler.run(
    "pages",
    "functions",
    "build",
    "--outdir",
    join(folder, "bundled"),
    "--cwd",
    stagePages(folder),
  );
}
