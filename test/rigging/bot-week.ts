import { playJobs } from "../../cli/lab/grades/job.ts";
import { content } from "../../content/index.ts";

export { nightsWon } from "../../cli/lab/grades/job.ts";

export const playNights = (jobs, rigger, loadout) => playJobs(content, jobs, rigger, loadout);
