import { statfs } from "node:fs/promises";
import { type Request, Response } from "miniflare";
import { Tinypool } from "tinypool";
import { type analyse, QUEUE_LENGTHS } from "../../shared/analysis/jobs.ts";

// The build writes analyst-thread.ts beside the command, under this name.
const THREAD_FILE = new URL(/* @vite-ignore */ "./analyst-thread.js", import.meta.url);
const IDLE_MS = 10 * 60_000;

/**
 * Threads that a stopped server has left for the next in this process, by kind of job. A new thread takes seconds to
 * compile the simulation, and a test suite starts many games. They hold nothing of a game, and keep no process alive.
 */
const spareLanes = new Map<string, Tinypool>();

/** What the Worker cannot do for itself on one computer: work off its one thread, and see the disk. */
export class Host {
  private readonly lanes = new Map<string, Tinypool>();
  private jobsInHand = 0;

  constructor(
    private readonly dataDir: string,
    private readonly threadFile: URL = THREAD_FILE,
  ) {}

  /** Answers the Worker's HOST binding. Nothing else can reach it. */
  async answer(request: Request): Promise<Response> {
    const { pathname } = new URL(request.url);
    if (pathname === "/free-bytes") {
      const { bavail, bsize } = await statfs(this.dataDir);
      return Response.json(bavail * bsize);
    }
    const job = await request.text();
    const [kind, most] =
      Object.entries(QUEUE_LENGTHS).find(([name]) => pathname === `/analyse/${name}`) ?? [];
    if (!kind || !most) return new Response(null, { status: 404 });
    const lane = this.laneFor(kind);
    if (lane.queueSize >= most) return new Response(null, { status: 503 });
    this.jobsInHand++;
    const { status, body }: ReturnType<typeof analyse> = await lane.run(job).finally(() => this.jobsInHand--);
    return new Response(body, { status });
  }

  /** Abandons any work in hand. */
  async stop(): Promise<void> {
    const ending: Promise<void>[] = [];
    for (const [kind, lane] of this.lanes) {
      if (this.jobsInHand === 0 && !spareLanes.has(kind)) spareLanes.set(kind, lane);
      else ending.push(lane.destroy());
    }
    this.lanes.clear();
    await Promise.all(ending);
  }

  private laneFor(kind: string): Tinypool {
    const lane = this.lanes.get(kind) ?? this.openLane(kind);
    this.lanes.set(kind, lane);
    return lane;
  }

  private openLane(kind: string): Tinypool {
    const spare = spareLanes.get(kind);
    spareLanes.delete(kind);
    const options = { filename: this.threadFile.href, minThreads: 0, maxThreads: 1, idleTimeout: IDLE_MS };
    return spare ?? new Tinypool({ ...options, env: { ANALYST_KIND: kind } });
  }
}
