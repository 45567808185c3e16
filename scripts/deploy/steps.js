// The order of a deploy. Every step can be repeated, so a deploy that fails part of the way is simply run again.
import { join } from "node:path";
import { builtConfig, migrationNames, stagePages, stageWorker } from "./stage.js";
import { DeployProblem } from "./wrangler.js";

const PRODUCTION_BRANCH = "main";
const NO_SUBDOMAIN =
  "If this is a new account (error 10063), it needs a workers.dev subdomain, even behind Pages. Open Workers & Pages in Cloudflare's dashboard once to get one.";

/** Adds what to do about it to a step's failure. */
function advising(advice, step) {
  try {
    return step();
  } catch (error) {
    throw error instanceof DeployProblem ? new DeployProblem(`${error.message}\n${advice}`) : error;
  }
}

/** Left to choose, Wrangler would fail on the first step whose answer is read. */
function checkAccount(wrangler, accountId) {
  if (accountId) return;
  const signIn = "Sign in with `npx wrangler login`, or set CLOUDFLARE_API_TOKEN and CLOUDFLARE_ACCOUNT_ID.";
  const { accounts } = advising(signIn, () => wrangler.ask("whoami"));
  if (accounts.length <= 1) return;
  const choices = accounts.map(({ id, name }) => `\n  ${id}  ${name}`).join("");
  throw new DeployProblem(
    `This login has several accounts. Set CLOUDFLARE_ACCOUNT_ID to one of these:${choices}`,
  );
}

/** Wrangler asks before it migrates, and reports success when the answer is no. */
function migrate(wrangler, binding, config) {
  const remote = [binding, "--remote", "--config", config];
  wrangler.run("d1", "migrations", "apply", ...remote);
  const [{ results }] = wrangler.ask(
    "d1",
    "execute",
    ...remote,
    "--command",
    "SELECT name FROM d1_migrations",
  );
  const missing = migrationNames().filter((name) => !results.some((applied) => applied.name === name));
  if (missing.length === 0) return;
  throw new DeployProblem(
    `The game needs ${missing.join(", ")}, so nothing was uploaded. Run the same command again, and answer yes.`,
  );
}

function databaseIdOf(wrangler, name) {
  const find = () => wrangler.ask("d1", "list").find((database) => database.name === name)?.uuid;
  const existing = find();
  if (existing) return existing;
  wrangler.run("d1", "create", name, "--no-update-config");
  const made = find();
  if (!made) throw new DeployProblem(`The database ${name} is not listed yet. Run the same command again.`);
  return made;
}

function deployPages(wrangler, folder, name) {
  const inProject = ["--cwd", stagePages(folder)];
  if (!wrangler.ask("pages", "project", "list").some((project) => project["Project Name"] === name)) {
    wrangler.run("pages", "project", "create", name, "--production-branch", PRODUCTION_BRANCH, ...inProject);
  }
  wrangler.run("pages", "deploy", "--project-name", name, "--branch", PRODUCTION_BRANCH, ...inProject);
}

/** Tables come before the code that uses them, and the Worker before the Pages site that is bound to it. */
export function deploy(wrangler, target, folder) {
  const { name, d1_databases, account_id } = builtConfig();
  checkAccount(wrangler, process.env.CLOUDFLARE_ACCOUNT_ID || account_id);
  const [{ binding, database_name }] = d1_databases;
  const config = stageWorker(folder, { target, databaseId: databaseIdOf(wrangler, database_name) });
  migrate(wrangler, binding, config);
  advising(NO_SUBDOMAIN, () => wrangler.run("deploy", "--config", config));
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
