// Published as "second-wind/client". It needs only fetch.
import { PREFER_LEAN, runAfter } from "../shared/api/lean.ts";
import type { Identity } from "../shared/api/players.ts";
import type { PackedReply, StartRequest } from "../shared/api/runs.ts";
import { ok, type Refusal, type Result } from "../shared/core/result.ts";
import type { Action, Run } from "../shared/game/schema.ts";
import { errorCode } from "./problems.ts";

export type { Action, Refusal, Result, Run, StartRequest };

const MOST_TRIES = 5;

/** The server's refusal, or one of the client's own: `unreachable` and `not-second-wind`. */
export class ClientError extends Error {
  readonly code: string;

  constructor(
    readonly refusal: Refusal,
    options?: { cause: unknown },
  ) {
    super(`${refusal.code}: ${refusal.message}`, options);
    this.code = refusal.code;
  }
}

/** workerd closes a connection after five idle seconds, and a busy client may not have noticed. Browsers send again. */
function wasHungUpOn(error: unknown): boolean {
  return error instanceof Error && ["UND_ERR_SOCKET", "ECONNRESET", "EPIPE"].includes(errorCode(error.cause));
}

/** Speaks to a running server over its HTTP API, as one player. */
export class Client {
  /** The run that was last heard of, for lean replies to patch. Callers are given copies, to do with as they like. */
  private held: Run | null = null;

  constructor(
    /** Such as "http://127.0.0.1:8787". */
    readonly url: string,
    readonly token: string | null = null,
  ) {}

  /** A bot ranks on the bots' board, and operators can leave it out of their figures. */
  static async newPlayer(url: string, { bot = false }: { bot?: boolean } = {}): Promise<Client> {
    const { token } = await new Client(url).post<Identity>("/players", { bot });
    return new Client(url, token);
  }

  /**
   * Gives the reply or the refusal. It sends again after a dropped connection, and when the server asks for a wait.
   * That is safe, since an action carries its revision and any other write the same Idempotency-Key.
   */
  async call<Reply>(
    method: string,
    path: string,
    body?: unknown,
    more: Record<string, string> = {},
  ): Promise<Result<Reply>> {
    const headers = new Headers(more);
    if (this.token) headers.set("Authorization", `Bearer ${this.token}`);
    if (body !== undefined) headers.set("Content-Type", "application/json");
    // A page on plain http has no crypto.randomUUID.
    if (method === "POST")
      headers.set("Idempotency-Key", crypto.getRandomValues(new Uint32Array(8)).join("-"));
    for (let tried = 1; ; tried++) {
      const { response, reply } = await this.send(path, { method, headers, body: JSON.stringify(body) });
      if (response.ok) return ok(reply as Reply);
      const waitSeconds = response.headers.get("Retry-After");
      if (!reply.error) throw this.stranger();
      if (waitSeconds === null || tried === MOST_TRIES) return { ok: false, error: reply.error };
      await new Promise((resume) => setTimeout(resume, Number(waitSeconds) * 1000));
    }
  }

  get<Reply>(path: string): Promise<Reply> {
    return this.insist("GET", path);
  }

  post<Reply>(path: string, body?: unknown): Promise<Reply> {
    return this.insist("POST", path, body);
  }

  /** Starts a run, or gives the one that is under way. */
  async start(request: StartRequest): Promise<Run> {
    return this.hold(await this.post("/runs", request));
  }

  /** It throws `stale-revision` if the run has moved on, since the action was chosen for what is now past. */
  async act({ runId, revision }: Run, action: Action): Promise<Run> {
    const held = this.held?.runId === runId && this.held.revision === revision ? this.held : null;
    const path = `/runs/${runId}`;
    const reply = await this.insist<Run | PackedReply>(
      "POST",
      `${path}/actions`,
      { revision, action },
      held ? PREFER_LEAN : {},
    );
    return this.hold(runAfter(held, reply) ?? { ...(await this.get<Run>(path)), events: reply.events });
  }

  /** Plays until the run is finished, or `choose` gives no action. If another device moves the run, it chooses again. */
  async play(from: Run, choose: (run: Run) => Action | undefined = (run) => run.moves[0]): Promise<Run> {
    let run = from;
    while (!run.finished) {
      const action = choose(run);
      if (!action) break;
      run = await this.act(run, action).catch((error: unknown) =>
        ["stale-revision", "run-finished"].includes(errorCode(error))
          ? this.get<Run>(`/runs/${from.runId}`)
          : Promise.reject(error),
      );
    }
    return run;
  }

  private hold(run: Run): Run {
    this.held = run;
    return structuredClone(run);
  }

  private async insist<Reply>(...request: Parameters<Client["call"]>): Promise<Reply> {
    const result = await this.call<Reply>(...request);
    if (!result.ok) throw new ClientError(result.error);
    return result.value;
  }

  private stranger(): ClientError {
    const message = `${this.url} does not answer as a Second Wind server would.`;
    return new ClientError({ code: "not-second-wind", message });
  }

  private async send(
    path: string,
    request: RequestInit,
  ): Promise<{ response: Response; reply: { error?: Refusal } }> {
    // A bot that has thought for long may have several closed connections, and each try finds one of them.
    for (let tried = 1; ; tried++) {
      try {
        const response = await fetch(new URL(`/api/v1${path}`, this.url), request);
        return { response, reply: JSON.parse(await response.text()) };
      } catch (cause) {
        if (cause instanceof SyntaxError) throw this.stranger();
        if (wasHungUpOn(cause) && tried < MOST_TRIES) continue;
        throw new ClientError({ code: "unreachable", message: `Nothing answers at ${this.url}.` }, { cause });
      }
    }
  }
}
