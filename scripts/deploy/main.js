// `npm run deploy` and `npm run deploy:pages`.
import { resolve } from "node:path";
import { Argument, program } from "commander";
import { deploy, rehearse } from "./steps.js";
import { DeployProblem, wrangler } from "./wrangler.js";

program
  .addArgument(new Argument("<target>").choices(["worker", "pages"]))
  .option("--dry-run", "check and bundle everything, and upload nothing")
  .action((target, { dryRun }) => {
    // Without a `--` before it, npm keeps --dry-run for itself and passes it on in the environment.
    const steps = dryRun || process.env.npm_config_dry_run === "true" ? rehearse : deploy;
    try {
      steps(wrangler, target, resolve("dist/deploy"));
    } catch (error) {
      if (error instanceof DeployProblem) program.error(error.message);
      throw error;
    }
  })
  .parse();
