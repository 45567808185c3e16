import { DurableObject } from "cloudflare:workers";
import type { AnalysisJob } from "../shared/analysis/jobs.ts";
import { analyse } from "../shared/analysis/jobs.ts";
import type { Refused, Result } from "../shared/core/result.ts";
import { ok, refuse } from "../shared/core/result.ts";
import type { HasHost } from "./host.ts";
import { logError } from "./log.ts";
import { askObject } from "./objects.ts";
import { BATCH_URL, writeBatch } from "./telemetry/batches.ts";

/** Does the slow jobs and writes exports, so that no Player or Day waits on one. It stores nothing. */
export class Analyst extends DurableObject<{ DB: D1Database }> {
  override async fetch(request: Request): Promise<Response> {
    if (request.url === BATCH_URL) return writeBatch(this.env.DB, await request.json());
    return answer(await request.text());
  }
}

export interface HasAnalysts extends HasHost {
  /** Optional, since a set-up written for release 1.0.0 binds none. */
  ANALYST?: DurableObjectNamespace<Analyst>;
}

/** How many objects share each kind of job. */
const DESKS = 8;

function answer(jobJson: string): Response {
  const { status, body } = analyse(jobJson);
  return new Response(body, { status });
}

/** Locally every object shares one thread, so `serve` takes the jobs on threads of its own. */
function send(env: HasAnalysts, kind: AnalysisJob["kind"], body: string): Response | Promise<Response> {
  const desk = env.HOST ?? env.ANALYST?.getByName(`${kind} ${Math.floor(Math.random() * DESKS)}`);
  return desk?.fetch(`http://host/analyse/${kind}`, { method: "POST", body }) ?? answer(body);
}

/** The job's answer, as JSON text. */
export function askAnalyst(env: HasAnalysts, job: AnalysisJob): Promise<Result<string>> {
  return askObject<Result<string>>(`analyst ${job.kind}`, async () => {
    const reply = await send(env, job.kind, JSON.stringify(job));
    const body = await reply.text();
    if (reply.ok) return ok(body);
    if (reply.status === 503) return BUSY;
    if (reply.status === 409) return { ok: false, error: JSON.parse(body) };
    logError("analysis-failed", body, { kind: job.kind });
    return refuse("internal-error", "Something broke at our end.");
  });
}

export const BUSY: Refused = refuse(
  "unavailable",
  "The server has a queue of sums to do. Try again in a moment.",
);
