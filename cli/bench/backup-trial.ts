// Backs a game up while bots play it, and holds what the backup restores against what the bots were told.
import { isDeepStrictEqual } from "node:util";
import type { PlayerExport } from "../../shared/api/belongings.ts";
import type { EntryPage } from "../../shared/api/control.ts";
import { ContestMode } from "../../shared/api/days.ts";
import { at, range } from "../../shared/core/lists.ts";
import type { Action, Run } from "../../shared/game/schema.ts";
import { Client } from "../client.ts";
import { readPages } from "../control/desk.ts";
import { waitUntil } from "./scratch-server.ts";

/** One player's game, with every action that the server has acknowledged. */
interface Go {
  token: string | null;
  mode: ContestMode;
  runId: string;
  actions: Action[];
}

/** Bots that play game after game, each as a new player, so that scores are always on their way to the boards. */
export class Throng {
  readonly goes: Go[] = [];
  finished = 0;
  private isPlaying = true;
  private readonly playing: Promise<unknown>;

  constructor(
    private readonly url: string,
    readonly date: string,
    bots: number,
    modes: readonly ContestMode[] = ContestMode.options,
  ) {
    this.playing = Promise.all(range(bots).map((bot) => this.keepPlaying(at(modes, bot % modes.length))));
  }

  /** How many actions of each go have been acknowledged so far. */
  acknowledged(): number[] {
    return this.goes.map(({ actions }) => actions.length);
  }

  async waitForScores(more: number): Promise<void> {
    const wanted = this.finished + more;
    await Promise.race([
      this.playing,
      waitUntil("the bots had finished", async () => this.finished >= wanted),
    ]);
  }

  /** It throws if any request was refused or failed. */
  async stop(): Promise<void> {
    this.isPlaying = false;
    await this.playing;
  }

  private async keepPlaying(mode: ContestMode): Promise<void> {
    while (this.isPlaying) {
      const player = await Client.newPlayer(this.url, { bot: true });
      let run = await player.start({ mode, date: this.date });
      const go: Go = { token: player.token, mode, runId: run.runId, actions: [] };
      this.goes.push(go);
      while (this.isPlaying && !run.finished) {
        const action = at(run.moves, 0);
        run = await player.act(run, action);
        go.actions.push(action);
      }
      if (run.finished) this.finished++;
    }
  }
}

/** The go's line on its board, as its player has it. Null if it is unfinished, or began after the backup. */
async function restoredScore(url: string, go: Go, acknowledged: number | undefined): Promise<string | null> {
  const player = new Client(url, go.token);
  const run = await player.call<Run>("GET", `/runs/${go.runId}`);
  if (!run.ok && acknowledged === undefined && /^(not-signed-in|run-not-found)$/.test(run.error.code))
    return null;
  if (!run.ok) throw new Error(`Run ${go.runId} is lost: ${run.error.code}`);
  const { revision, finished } = run.value;
  if (revision < (acknowledged ?? 0))
    throw new Error(`Run ${go.runId} has ${revision} of its ${acknowledged} acknowledged actions`);
  if (!finished) return null;
  const { replayId, score, actions } = at((await player.get<PlayerExport>("/me/export")).weeks, 0);
  if (!isDeepStrictEqual(actions, go.actions))
    throw new Error(`Run ${go.runId} has other actions than it sent`);
  return `${go.mode} ${replayId} ${score}`;
}

async function boardLines(admin: Client, date: string): Promise<string[]> {
  const lines: string[] = [];
  for (const mode of ContestMode.options) {
    const path = `/control/days/${date}/entries?bots=true&mode=${mode}&`;
    const entries = await readPages(admin, path, Infinity, (page: EntryPage) => page.entries);
    lines.push(...entries.map(({ replayId, score }) => `${mode} ${replayId} ${score}`));
  }
  return lines;
}

/** Throws unless the restored game has all that was acknowledged, and boards that match its players. Counts the scores. */
export async function checkRestored(
  admin: Client,
  { goes, date }: Throng,
  acknowledged: number[],
): Promise<number> {
  const scores = new Set<string>();
  for (const [index, go] of goes.entries()) {
    const line = await restoredScore(admin.url, go, acknowledged[index]);
    if (line) scores.add(line);
  }
  // A score that was in an outbox at the instant of the backup is delivered by the restored game.
  await waitUntil("every player's score was on its board", async () => {
    const lines = await boardLines(admin, date);
    const stray = lines.find((line) => !scores.has(line));
    if (stray) throw new Error(`A board has a score that no player has: ${stray}`);
    return lines.length === scores.size;
  });
  return scores.size;
}
