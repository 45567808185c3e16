// The lab's worker threads run this file. Each export is a job: a pure function of one JSON input.

export { recordCareer } from "./careers/job.ts";
export { calloutDepthOfSeed } from "./depth/callout.ts";
export { classicDepthOfSeed } from "./depth/classic-job.ts";
export { depthOfSeed } from "./depth/job.ts";
export { wonAtGrade } from "./grades/job.ts";
export { planDailyTrial, planTrial, playArms } from "./trials/jobs.ts";
