import { Argument, Command } from "commander";
import { type ActPage, ObjectKind, type Rewound } from "../../shared/api/control.ts";
import { countOption } from "../options.ts";
import { makeList } from "../output.ts";
import { crewCommand, hideCommand } from "./crews.ts";
import { daysCommand, previewCommand, type RulingFlags, redealCommand, voidCommand } from "./days.ts";
import { actCommand, atTheDesk, type DeskFlags, deskCommand, readPages, utcMinute } from "./desk.ts";
import { entriesCommand, strikeCommand, watchCommand } from "./entries.ts";

const logCommand = deskCommand("log", "list what has been done with these controls, newest first")
  .addOption(countOption("--limit <count>", "the most to list", 1, 50))
  .action((flags: DeskFlags & { limit: number }) =>
    atTheDesk(flags, async (admin) => {
      const acts = await readPages(admin, "/control/log?", flags.limit, (page: ActPage) => page.acts);
      const rows = acts.map(({ at, act, subject, outcome, reason, note }) => [
        utcMinute(at),
        act,
        subject,
        outcome ?? "unconfirmed",
        `${reason ?? ""}${note ? ` (undo with --bookmark ${note})` : ""}`,
      ]);
      const list = makeList(["When (UTC)", "Act", "On", "Outcome", "Reason"], rows);
      return { reply: { acts }, text: [rows.length > 0 ? list : "Nothing has been done yet."] };
    }),
  );

type RewindFlags = RulingFlags & { at?: string; bookmark?: string };

const rewindCommand = actCommand("rewind", "on Cloudflare, put one object back as it was", "the log")
  .addArgument(new Argument("<kind>").choices(ObjectKind.options))
  .argument("<id>", "a player's id, a date or a crew's id")
  .option("--at <iso>", "a time in the last 30 days")
  .option("--bookmark <bookmark>", "or the bookmark that an earlier rewind gave, to undo it")
  .action((kind: ObjectKind, id: string, { at, bookmark, reason, ...flags }: RewindFlags) =>
    atTheDesk(flags, async (admin) => {
      const reply = await admin.post<Rewound>("/control/rewind", { kind, id, at, bookmark, reason });
      return { reply, text: [`It has been put back. To undo that, give --bookmark ${reply.undoBookmark}`] };
    }),
  );

export const controlCommand: Command = new Command("control")
  .description("preview, redeal or void a date, strike a score or hide a name, on a running game")
  .addHelpText("after", "\nEach needs the server's ADMIN_TOKEN in the environment.")
  .addCommand(daysCommand)
  .addCommand(previewCommand)
  .addCommand(redealCommand)
  .addCommand(voidCommand)
  .addCommand(entriesCommand)
  .addCommand(watchCommand)
  .addCommand(strikeCommand)
  .addCommand(crewCommand)
  .addCommand(hideCommand)
  .addCommand(rewindCommand)
  .addCommand(logCommand);
