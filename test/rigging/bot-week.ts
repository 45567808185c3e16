import { content } from "../../content/index.ts";
import { playJobs } from "./play-jobs.ts";

export { nightsWon } from "./play-jobs.ts";

export const playNights = (jobs, rigger, loadout) => playJobs(content, jobs, rigger, loadout);
