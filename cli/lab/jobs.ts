// The lab's worker threads run this file. Each export is a job: a pure function of one JSON input.
export { depthOfSeed } from "./depth/job.ts";
