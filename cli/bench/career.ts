import { Command } from "commander";
import type { CollectionPage } from "../../shared/api/belongings.ts";
import type { Me } from "../../shared/api/players.ts";
import { at, range } from "../../shared/core/lists.ts";
import { thousands } from "../../shared/core/words.ts";
import type { Run } from "../../shared/game/schema.ts";
import type { Find } from "../../shared/sale/schema/record.ts";
import { Client } from "../client.ts";
import { wholeNumber } from "../options.ts";
import { againstTarget, print } from "../output.ts";
import { onScratchServer } from "./scratch-server.ts";
import { type Call, type Comparison, compare } from "./timing.ts";

const MOST_RATIO = 1.5;

/** Buying so many records would take years of weeks, so this Worker gains a route that shelves them. */
const SHELVING_GAME = `import game, * as objects from "./index.js";
export const { Day, Crew, Analyst } = objects;
export class Player extends objects.Player {
  shelve(finds) {
    for (const find of finds) this.ctx.storage.sql.exec("INSERT INTO finds VALUES (?, 0, '', ?)", find.id, JSON.stringify(find));
  }
}
export default {
  async fetch(request, env) {
    if (!request.url.endsWith("/shelve")) return game.fetch(request, env);
    const { playerId, finds } = await request.json();
    await env.PLAYER.getByName(playerId).shelve(finds);
    return Response.json({});
  },
};`;

interface Flags {
  week: number;
  finds: number;
  json?: boolean;
}

function madeUpFind(index: number): Find {
  return {
    id: `made-up-${index}`,
    record: {
      artist: `Artist ${index}`,
      title: "Title",
      genre: "Surf",
      label: "Label",
      year: 1980,
      design: "x",
      art: index,
    },
    guide: { low: 8, high: 24 },
    worth: 16,
    day: 1,
    town: "Town",
    shop: "Shop",
    paid: 20,
    ticket: null,
    gem: false,
    origin: "career",
    foundOn: "2033-01-04",
    status: "kept",
    soldFor: null,
  };
}

async function shelve(player: Client, count: number): Promise<void> {
  const { playerId } = await player.get<Me>("/me");
  await player.post("/shelve", { playerId, finds: range(count).map(madeUpFind) });
  const { total } = await player.get<CollectionPage>("/me/collection");
  if (total !== count) throw new Error(`${total} finds were shelved, not ${count}`);
}

function isRiggingIn(weekNumber: number, { view }: Run): boolean {
  return view.kind === "career" && view.weekNumber === weekNumber && view.week?.night?.phase === "rig";
}

/** Works a career up to a Monday night, where test pulls are free, and gives a way to take one after another. */
async function pullerIn(url: string, weekNumber: number, finds: number): Promise<Call> {
  const player = await Client.newPlayer(url, { bot: true });
  const opening = await player.start({ mode: "career" });
  await shelve(player, finds);
  let run = await player.play(opening, (now) => (isRiggingIn(weekNumber, now) ? undefined : now.moves[0]));
  const lockIn = at(run.moves, 0);
  if (lockIn.type !== "lock-in") throw new Error(`The first move is ${lockIn.type}, not a rig`);
  return async () => {
    run = await player.act(run, { type: "pull", rig: lockIn.rig });
  };
}

function describe({ week, finds }: Flags, { smallMs, largeMs, ratio }: Comparison): string {
  const times = `${smallMs.toFixed(2)} ms in week 1, ${largeMs.toFixed(2)} ms in week ${week} with ${thousands(finds)} finds`;
  return `An action: ${times}; ratio ${ratio.toFixed(2)} (${againstTarget(ratio <= MOST_RATIO, `at most ${MOST_RATIO}`)})`;
}

export const careerBenchCommand: Command = new Command("career")
  .description("time an action in a career's first week, and in a late one with a large collection")
  .option("--week <number>", "the late week, which is reached by playing", wholeNumber(1), 300)
  .option("--finds <count>", "the size of its collection", wholeNumber(0), 10_000)
  .option("--json", "print only JSON")
  .action(async (flags: Flags) => {
    const times = await onScratchServer({ entry: SHELVING_GAME }, async ({ url }) => {
      const late = await pullerIn(url, flags.week, flags.finds);
      return compare(await pullerIn(url, 1, 0), late);
    });
    print(flags.json, { ...times, met: times.ratio <= MOST_RATIO }, describe(flags, times));
  });
