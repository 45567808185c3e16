import { setTimeout as sleep } from "node:timers/promises";
import type { Identity } from "../shared/api/players.ts";
import type { StartRequest } from "../shared/api/runs.ts";
import { ok, type Result, unwrap } from "../shared/core/result.ts";
import type { Action, Run } from "../shared/game/schema.ts";
import { errorCode } from "./problems.ts";

const MOST_TRIES = 5;

/** workerd closes a connection after five idle seconds, and a busy client may not have noticed. Browsers send again. */
function wasHungUpOn(error: unknown): boolean {
  return error instanceof Error && ["UND_ERR_SOCKET", "ECONNRESET", "EPIPE"].includes(errorCode(error.cause));
}

/** Speaks to a running server over its HTTP API, as one player. */
export class Client {
  constructor(
    /** Such as "http://127.0.0.1:8787". */
    readonly url: string,
    readonly token: string | null = null,
  ) {}

  static async newPlayer(url: string, { bot }: { bot: boolean }): Promise<Client> {
    const { token } = unwrap(await new Client(url).call<Identity>("POST", "/players", { bot }));
    return new Client(url, token);
  }

  /** Waits and tries again whenever the server asks it to. It throws if the server cannot be reached. */
  async call<Reply>(method: string, path: string, body?: unknown): Promise<Result<Reply>> {
    for (let tried = 1; ; tried++) {
      const response = await this.send(method, path, body);
      const reply = JSON.parse(await response.text());
      if (response.ok) return ok(reply);
      const waitSeconds = response.headers.get("Retry-After");
      if (waitSeconds === null || tried === MOST_TRIES) return { ok: false, error: reply.error };
      await sleep(Number(waitSeconds) * 1000);
    }
  }

  async get<Reply>(path: string): Promise<Reply> {
    return unwrap(await this.call<Reply>("GET", path));
  }

  async start(request: StartRequest): Promise<Run> {
    return unwrap(await this.call<Run>("POST", "/runs", request));
  }

  async act({ runId, revision }: Run, action: Action): Promise<Run> {
    return unwrap(await this.call<Run>("POST", `/runs/${runId}/actions`, { revision, action }));
  }

  /** Plays until the run is finished, or `choose` gives no action. */
  async play(from: Run, choose: (run: Run) => Action | undefined = (run) => run.moves[0]): Promise<Run> {
    let run = from;
    while (!run.finished) {
      const action = choose(run);
      if (!action) break;
      run = await this.act(run, action);
    }
    return run;
  }

  private async send(method: string, path: string, body: unknown): Promise<Response> {
    const headers = new Headers();
    if (this.token) headers.set("Authorization", `Bearer ${this.token}`);
    if (body !== undefined) headers.set("Content-Type", "application/json");
    // A bot that has thought for long may have several such connections, and each try finds one of them.
    const request = (tried: number): Promise<Response> =>
      fetch(new URL(`/api/v1${path}`, this.url), { method, headers, body: JSON.stringify(body) }).catch(
        (error: unknown) =>
          wasHungUpOn(error) && tried < MOST_TRIES ? request(tried + 1) : Promise.reject(error),
      );
    return request(1);
  }
}
