import type { Command } from "commander";
import type { Done } from "../../shared/api/common.ts";
import type { DayPreview, Diary, GamePreview } from "../../shared/api/control.ts";
import { dollars } from "../../shared/core/words.ts";
import type { Client } from "../client.ts";
import { makeList } from "../output.ts";
import { actCommand, atTheDesk, controlPath, type DeskFlags, deskCommand, utcMinute } from "./desk.ts";

export interface RulingFlags extends DeskFlags {
  reason: string;
  undo?: boolean;
}

function gameInWords(date: string, { mode, title, catch: card, par, nights }: GamePreview): string {
  const heading = `${date}, ${mode === "daily" ? "the week" : "the Callout"}: ${title}. ${card.name}.`;
  const rows = nights.map(({ night, site, storm, gustMs, best }) => [
    night,
    site,
    storm,
    `${Math.round(gustMs)} m/s`,
    ...(best ? [`${dollars(best.pay)}, holds ${Math.round(100 * best.holdChance)}%`] : []),
  ]);
  const headings = ["Night", "Site", "Storm", "Gusts", ...(par === null ? [] : ["Best rig"])];
  return `${heading}${par === null ? "" : ` Par ${dollars(par)}.`}\n${makeList(headings, rows)}`;
}

function previewInWords({ date, games }: DayPreview): string[] {
  return games.map((game) => gameInWords(date, game));
}

async function datesToCome(admin: Client): Promise<string[]> {
  const { days } = await admin.get<Diary>("/control/days");
  return days.filter(({ state }) => state === "to-come").map(({ date }) => date);
}

export const daysCommand: Command = deskCommand("days", "list the open dates and the coming week's")
  .option("--from <date>", "list ten dates from this one instead")
  .action((flags: DeskFlags & { from?: string }) =>
    atTheDesk(flags, async (admin) => {
      const reply = await admin.get<Diary>(
        flags.from ? controlPath`/days?from=${flags.from}` : "/control/days",
      );
      const rows = reply.days.map(({ date, state, opensAt, title, calloutTitle, redeals, voided }) => [
        date,
        state === "to-come" ? `opens ${utcMinute(opensAt)} UTC` : state,
        title,
        calloutTitle,
        redeals,
        voided ?? "",
      ]);
      return { reply, text: [makeList(["Date", "State", "Week", "Callout", "Redeals", "Void"], rows)] };
    }),
  );

export const previewCommand: Command = deskCommand(
  "preview",
  "show each night of a date, dealing it if need be",
)
  .argument("[dates...]", "left out, every date of the coming week that has not opened")
  .option("--par", "add par and each night's best rig, which takes some seconds a date")
  .action((named: string[], flags: DeskFlags & { par?: boolean }) =>
    atTheDesk(flags, async (admin) => {
      const previews: DayPreview[] = [];
      for (const date of named.length > 0 ? named : await datesToCome(admin)) {
        previews.push(await admin.post(controlPath`/days/${date}/preview`, { par: flags.par }));
      }
      return { reply: { previews }, text: previews.flatMap(previewInWords) };
    }),
  );

export const redealCommand: Command = actCommand(
  "redeal",
  "draw a new seed for a date that has not opened",
  "the log",
)
  .argument("<date>", "such as 2026-12-25")
  .action((date: string, flags: RulingFlags) =>
    atTheDesk(flags, async (admin) => {
      await admin.post(controlPath`/days/${date}/redeal`, { reason: flags.reason });
      const reply = await admin.post<DayPreview>(controlPath`/days/${date}/preview`, {});
      return { reply, text: [`${reply.date} has a new seed.`, ...previewInWords(reply)] };
    }),
  );

export const voidCommand: Command = actCommand(
  "void",
  "withdraw a date's boards, keeping streaks",
  "players and the log",
)
  .argument("<date>", "such as 2026-12-25")
  .option("--undo", "let the date stand again")
  .action((date: string, { reason, undo, ...flags }: RulingFlags) =>
    atTheDesk(flags, async (admin) => ({
      reply: await admin.post<Done>(controlPath`/days/${date}/void`, { reason, undo }),
      text: [
        undo ? `${date} stands again.` : `${date} is void. It has no boards, and breaks nobody's streak.`,
      ],
    })),
  );
