import { type Command, Option } from "commander";
import type { Done } from "../../shared/api/common.ts";
import type { EntryPage } from "../../shared/api/control.ts";
import { ContestMode } from "../../shared/api/days.ts";
import { pastedId } from "../../shared/api/pasted-id.ts";
import type { Replay, ReplayStep, ReplaySteps } from "../../shared/api/runs.ts";
import { dollars } from "../../shared/core/words.ts";
import type { Client } from "../client.ts";
import { countOption, oneOf } from "../options.ts";
import { makeList } from "../output.ts";
import type { RulingFlags } from "./days.ts";
import {
  actCommand,
  atTheDesk,
  controlPath,
  type DeskFlags,
  deskCommand,
  readPages,
  utcMinute,
} from "./desk.ts";

const STEPS_AT_ONCE = 100;

interface EntriesFlags extends DeskFlags {
  mode: ContestMode;
  bots?: boolean;
  name?: string;
  limit: number;
}

export const entriesCommand: Command = deskCommand("entries", "list a board's entries, highest first")
  .argument("<date>", "such as 2026-12-25")
  .addOption(
    new Option("--mode <game>", "daily or callout").argParser(oneOf(ContestMode.options)).default("daily"),
  )
  .option("--bots", "the bots' board")
  .option("--name <text>", "only handles with this in them")
  .addOption(countOption("--limit <count>", "the most to list", 1, 50))
  .action((date: string, { mode, bots = false, name = "", limit, ...flags }: EntriesFlags) =>
    atTheDesk(flags, async (admin) => {
      const path = controlPath`/days/${date}/entries?mode=${mode}&bots=${String(bots)}&name=${name}&`;
      const entries = await readPages(admin, path, limit, (page: EntryPage) => page.entries);
      const rows = entries.map((entry) => [
        entry.name,
        dollars(entry.score) + (entry.struck ? ", struck" : ""),
        utcMinute(entry.finishedAt),
        entry.replayId,
        entry.playerId,
      ]);
      const list = makeList(["Handle", "Score", "Finished (UTC)", "Replay", "Player"], rows);
      return { reply: { entries }, text: [rows.length > 0 ? list : "No entries."] };
    }),
  );

async function readSteps(admin: Client, { replayId, steps: total }: Replay): Promise<ReplayStep[]> {
  const steps: ReplayStep[] = [];
  for (let from = 0; from < total; from += STEPS_AT_ONCE) {
    const path = controlPath`/replays/${replayId}/steps?from=${from}&limit=${STEPS_AT_ONCE}`;
    steps.push(...(await admin.get<ReplaySteps>(path)).steps);
  }
  return steps;
}

function stepRow({ action, view }: ReplayStep, index: number): (string | number)[][] {
  if (!action) return [];
  const { type, ...details } = action;
  const week = view.kind === "week" ? view : view.week;
  const given = Object.keys(details).length > 0 ? JSON.stringify(details) : "";
  return [[index, week ? dollars(week.wallet) : "", type, given]];
}

export const watchCommand: Command = deskCommand(
  "watch",
  "list a replay's every move, even while its date is open",
)
  .argument("<replay>", "its id or its link", pastedId)
  .action((id: string, flags: DeskFlags) =>
    atTheDesk(flags, async (admin) => {
      const replay = await admin.get<Replay>(controlPath`/replays/${id}`);
      const steps = await readSteps(admin, replay);
      const { name, score, mode, date, finishedAt } = replay;
      const text = [
        `${name} made ${dollars(score)}: ${[mode, date].join(" ").trim()}, finished ${utcMinute(finishedAt)} UTC.`,
        makeList(["Step", "Wallet", "Move", ""], steps.flatMap(stepRow)),
        `To watch it in the game's own screens: ${flags.url}/dashboard/control?replay=${id}`,
      ];
      return { reply: { replay, steps }, text };
    }),
  );

export const strikeCommand: Command = actCommand(
  "strike",
  "take a score off its board and its player's crews",
  "the player and the log",
)
  .argument("<replay>", "its id or its link", pastedId)
  .option("--undo", "put the score back")
  .action((id: string, { reason, undo, ...flags }: RulingFlags) =>
    atTheDesk(flags, async (admin) => ({
      reply: await admin.post<Done>(controlPath`/replays/${id}/strike`, { reason, undo }),
      text: [
        undo ? "The score is back on its board." : "The score is struck. Its player keeps their streak.",
      ],
    })),
  );
